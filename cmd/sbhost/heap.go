package main

// heapFloor is never touched, so it takes no memory, but the collector counts it as live.
var heapFloor []byte

// collectLessOften is for the commands that host games. Their live heap is so small that
// Go would collect once a game, which slows every worker. This lets 16 MiB more gather first.
func collectLessOften() { heapFloor = make([]byte, 16<<20) }
