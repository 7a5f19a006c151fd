# Why the database cannot be used just now. Each is a clause, for the middle of a sentence.

store-out-of-memory = the database is out of memory
store-too-slow = the database is too slow
store-shutting-down = the bot is shutting down
store-out-of-reach = the database is out of reach
store-broke-while-saving = the connection to the database broke while saving
store-disk-failing = the database's disk is full, read-only or failing
store-cannot-open = the database's file cannot be opened
store-damaged = the database's file is damaged
store-locked = the database is locked
store-full = the database is full
store-read-only = the database is read-only
store-contended = another process keeps changing this server
store-file-gone = the database's file has been moved or removed
