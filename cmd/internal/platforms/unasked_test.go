//go:build platforms && !linux

package platforms_test

import "testing"

// Only Wayland asks the user.
func allowCapture(testing.TB)                          {}
func answerForInput(testing.TB, consent) (done func()) { return func() {} }
