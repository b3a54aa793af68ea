package v2proto

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// difference names the first place where received canonical JSON departs from
// its own re-encoding, which has the schema's shape.
func difference(received, encoded []byte) error {
	if bytes.Equal(received, encoded) {
		return nil
	}
	return differenceAt("", gjson.ParseBytes(received), gjson.ParseBytes(encoded))
}

func differenceAt(path string, got, want gjson.Result) error {
	var complaint string
	switch {
	case got.Raw == want.Raw:
		return nil
	case !got.Exists():
		complaint = "missing field"
	case !want.Exists():
		complaint = "unknown field"
	case got.IsObject() && want.IsObject():
		return objectDifference(path, got, want)
	case got.IsArray() && want.IsArray():
		return arrayDifference(path, got.Array(), want.Array())
	case got.Raw == `""` && mayBeEmpty(path):
		return nil
	default:
		complaint = shown(got) + " is not allowed here"
	}
	return fmt.Errorf("%.200s: %s", strings.TrimPrefix(path, "/"), complaint)
}

// mayBeEmpty picks the free texts whose Go fields do not tell "" from null.
func mayBeEmpty(path string) bool {
	switch path[strings.LastIndex(path, "/")+1:] {
	case "display_text", "dungeon", "dungeon_room":
		return true
	case "source_name": // not in a semantic, which must be echoed as it came
		return strings.HasPrefix(path, "/observation/")
	}
	return path == "/context/text"
}

func objectDifference(path string, got, want gjson.Result) error {
	rest := want.Map()
	for key, value := range got.ForEach {
		if err := differenceAt(path+"/"+key.Str, value, rest[key.Str]); err != nil {
			return err
		}
		delete(rest, key.Str)
	}
	for key, value := range want.ForEach {
		if _, missing := rest[key.Str]; missing {
			return differenceAt(path+"/"+key.Str, gjson.Result{}, value)
		}
	}
	return nil
}

func arrayDifference(path string, got, want []gjson.Result) error {
	if len(got) != len(want) {
		return errors.New(strings.TrimPrefix(path, "/") + ": wrong length")
	}
	for i := range got {
		if err := differenceAt(path+"/"+strconv.Itoa(i), got[i], want[i]); err != nil {
			return err
		}
	}
	return nil
}
