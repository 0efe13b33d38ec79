"""The teacher's own quizzes, made on the desk with no code."""
