// Package plugin runs a Go bot as a sidecar process through hashicorp/go-plugin.
//
// Unlike an agent on stdio, a plugin gets its seat's snapshot, so it can search
// at full speed in its own process. It stays up between games, one seat at a
// time, so a model loads once. The bot's program calls [Main], and the host seats a [Program].
package plugin

import (
	"context"

	goplugin "github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/sbhost/sbhost/engine/env"
)

// The transport is gRPC, since go-plugin's net/rpc drops a peer that a debugger or Ctrl-Z has stopped.
//
// Each method takes and returns bytes. Rules returns the plugin's rules. Answer
// takes a line of the v2 protocol, followed for a decision by the snapshot if
// there is one, and returns the answering line.
const (
	serviceName  = "sbhost.Bot"
	methodRules  = "Rules"
	methodAnswer = "Answer"
	maxMessage   = 16 << 20 // a line and a snapshot
)

var handshake = goplugin.HandshakeConfig{ProtocolVersion: 1, MagicCookieKey: "SBHOST_PLUGIN", MagicCookieValue: "bot"}

// rules names what host and plugin must share for a snapshot to mean the same to both.
var rules = func() string {
	engine := env.Identity()
	return engine.RulesSnapshotID + " " + engine.CardPoolIdentity
}

// service is both ends of the connection. The host's end has no handlers.
type service struct {
	goplugin.NetRPCUnsupportedPlugin
	handlers map[string]func([]byte) []byte
}

func (s *service) set() goplugin.PluginSet { return goplugin.PluginSet{serviceName: s} }

func (s *service) GRPCServer(_ *goplugin.GRPCBroker, server *grpc.Server) error {
	description := &grpc.ServiceDesc{ServiceName: serviceName}
	for name, handle := range s.handlers {
		description.Methods = append(description.Methods, grpc.MethodDesc{MethodName: name,
			Handler: func(_ any, _ context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
				var request wrapperspb.BytesValue
				if err := decode(&request); err != nil {
					return nil, err
				}
				return wrapperspb.Bytes(handle(request.GetValue())), nil
			}})
	}
	server.RegisterService(description, nil)
	return nil
}

func (*service) GRPCClient(_ context.Context, _ *goplugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return conn, nil
}
