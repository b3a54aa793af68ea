package remote

import (
	"bytes"
	"context"
	"time"

	"github.com/coder/websocket"

	"github.com/sbhost/sbhost/v2proto"
)

// A link is one connection, and what has been read from it.
type link struct {
	conn   *websocket.Conn
	frames chan []byte
	// ended is done when the connection is lost or replaced.
	ended context.Context
	end   context.CancelCauseFunc
}

func newLink(ctx context.Context, conn *websocket.Conn) *link {
	conn.SetReadLimit(v2proto.MaxLineBytes)
	l := &link{conn: conn, frames: make(chan []byte)}
	l.ended, l.end = context.WithCancelCause(ctx)
	return l
}

// read runs until the link ends. Pings are answered only while it does.
func (l *link) read() {
	defer l.conn.CloseNow() //nolint:errcheck // the connection is of no more use either way
	for {
		_, frame, err := l.conn.Read(l.ended)
		if err != nil {
			l.end(err)
			return
		}
		select {
		case l.frames <- frame:
		case <-l.ended.Done():
		}
	}
}

// write sends a line as a frame. After a failure, read ends the link: only it can tell a farewell from a loss.
func (l *link) write(ctx context.Context, line []byte) {
	_ = l.conn.Write(ctx, websocket.MessageText, bytes.TrimSuffix(line, []byte("\n")))
}

// ping ends the link when the other end no longer answers.
func (l *link) ping() {
	for {
		select {
		case <-time.After(pingEvery):
		case <-l.ended.Done():
			return
		}
		ctx, cancel := context.WithTimeout(l.ended, 2*pingEvery)
		if err := l.conn.Ping(ctx); err != nil {
			l.end(err)
		}
		cancel()
	}
}
