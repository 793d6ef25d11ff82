-- Where a table starts.

-- Bots beaten.

-- Lessons.

-- Missed wins.

-- Puzzles.

-- The archive.
