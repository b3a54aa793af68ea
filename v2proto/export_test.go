package v2proto

// The scanner's entries and the long way round, for the tests that compare them.
var (
	ScanChoose   = scanChoose
	ScanResponse = scanResponse
	DecodeReply  = decodeReply
)
