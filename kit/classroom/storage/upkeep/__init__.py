"""The teacher's jobs on the records: backing up, restoring, correcting and deleting."""
