package v2proto

import "fmt"

// Error is an error response of either role, and the Go error with which an
// environment refuses a request.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"` // for people only
}

// Errorf returns an Error with a formatted message.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{code, fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return string(e.Code) + ": " + e.Message }
