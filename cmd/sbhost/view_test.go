package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// cmdFetch is "fetch URL [BODY]": it posts the body, if any, and prints the reply's status and body.
func cmdFetch(ts *testscript.TestScript, _ bool, args []string) {
	method := http.MethodGet
	if len(args) > 1 {
		method = http.MethodPost
	}
	request, err := http.NewRequest(method, args[0], strings.NewReader(strings.Join(args[1:], "")))
	ts.Check(err)
	response, err := http.DefaultClient.Do(request)
	ts.Check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	ts.Check(err)
	fmt.Fprintf(ts.Stdout(), "%d\n%s\n", response.StatusCode, body)
}
