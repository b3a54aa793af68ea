package main

// ballast is for the commands that host games to keep alive. Their live heap is so small that Go
// would collect once a game, which slows every worker. Untouched, it takes no memory itself.
func ballast() []byte { return make([]byte, 16<<20) }
