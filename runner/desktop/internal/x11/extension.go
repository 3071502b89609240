package x11

import (
	"fmt"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// enable lets a connection send an extension's requests.
//
// It stands in for xgb's Init functions, which also write to maps that every
// connection reads without a lock, and so can crash a program with two displays.
// Those maps decode an extension's own events and errors, which no request here causes.
func enable(conn *xgb.Conn, name string) error {
	reply, err := xproto.QueryExtension(conn, uint16(len(name)), name).Reply()
	if err != nil {
		return err
	}
	if !reply.Present {
		return fmt.Errorf("the X server has no %s extension", name)
	}
	conn.ExtLock.Lock()
	defer conn.ExtLock.Unlock()
	conn.Extensions[name] = reply.MajorOpcode
	return nil
}
