// Package form tells whether a single value has a form that the wire allows (spec 4.4).
package form

import (
	"math"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// IsU32 reports whether n fits the wire's indices, counts and amounts.
func IsU32(n int) bool { return 0 <= n && int64(n) <= math.MaxUint32 }

// IsI32 reports whether n fits the wire's life, power and toughness.
func IsI32(n int) bool { return math.MinInt32 <= n && n <= math.MaxInt32 }

// IsCardName reports whether name has the form of a card name: not empty, and in Unicode NFC.
func IsCardName(name string) bool {
	for i := range len(name) {
		if name[i] >= utf8.RuneSelf {
			// The quick test settles most names without allocating.
			return utf8.ValidString(name) && (norm.NFC.QuickSpanString(name) == len(name) || norm.NFC.IsNormalString(name))
		}
	}
	return name != ""
}

// IsWord reports whether s has the form of a vocabulary value, [a-z][a-z0-9_]*.
func IsWord(s string) bool { return s != "" && 'a' <= s[0] && s[0] <= 'z' && snakeCase(s) }

// IsExtensionName reports whether s has the form x_[a-z0-9_]+ (spec 14).
func IsExtensionName(s string) bool { return len(s) > 2 && s[:2] == "x_" && snakeCase(s) }

func snakeCase(s string) bool {
	for i := range len(s) {
		if c := s[i]; c-'a' > 'z'-'a' && c-'0' > 9 && c != '_' {
			return false
		}
	}
	return true
}
