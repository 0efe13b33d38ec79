"""Work that the teacher sends: choosing its questions, the child's screen, and how it went."""
