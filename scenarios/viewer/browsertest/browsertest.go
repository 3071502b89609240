// Package browsertest drives a page in headless Chromium, and fails its test on any error in the page.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience is how long a page may take to do what is expected of it, on a busy machine.
const patience = 30 * time.Second

// A Tab is one page of a browser that can reach only files and 127.0.0.1.
type Tab struct {
	t   testing.TB
	ctx context.Context
}

// Open starts a browser of a laptop's size. Outside CI it skips the test if Chromium is missing.
func Open(t testing.TB) *Tab {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(closeBrowser)

	var mu sync.Mutex
	var faults []string
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		mu.Lock()
		defer mu.Unlock()
		if fault := faultIn(event); fault != "" {
			faults = append(faults, fault)
		}
	}))
	t.Cleanup(func() {
		closeTab()
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			t.Errorf("the page had an error: %s", fault)
		}
	})
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1366, 768)); err != nil {
		t.Fatal(err)
	}
	return &Tab{t, ctx}
}

// faultIn leaves out the requests that a server refused, which pages expect.
func faultIn(event any) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		if e.ExceptionDetails.Exception != nil {
			return e.ExceptionDetails.Exception.Description
		}
		return e.ExceptionDetails.Text
	case *log.EventEntryAdded:
		if e.Entry.Level == log.EntryLevelError && e.Entry.Source != log.EntrySourceNetwork {
			return e.Entry.Text
		}
	}
	return ""
}

// Do carries out actions.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	ctx, stop := context.WithTimeout(tab.ctx, patience)
	defer stop()
	if err := chromedp.Do(ctx, actions...); err != nil {
		tab.t.Fatal(err)
	}
}

// Visit opens an address.
func (tab *Tab) Visit(address string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// Type presses keys. A character goes with its key's press, as from a keyboard, so that a page can prevent it.
func (tab *Tab) Type(keys string, options ...chromedp.KeyOption) {
	tab.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		for _, option := range options {
			option(down)
			option(up)
		}
		if down.Modifiers&int64(chromedp.ModifierCtrl) == 0 {
			down.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			if _, err := chromedp.Call(tab.ctx, input.DispatchKeyEvent, *event); err != nil {
				tab.t.Fatal(err)
			}
		}
	}
}

// Drag moves the pointer between two points of the page, with its left button down.
func (tab *Tab) Drag(fromX, fromY, toX, toY float64) {
	tab.t.Helper()
	tab.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, fromX, fromY, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, toX, toY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// Value returns that of an expression, as text. In it, one(selector) is an element, all(selector)
// a list of them, and texts(selector) their texts.
func (tab *Tab) Value(expression string) string {
	tab.t.Helper()
	script := `(async (one, all, texts = (s) => all(s).map((e) => e.textContent)) => String(await (` + expression + `)))` +
		`((s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)])`
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	if err != nil {
		return "error: " + err.Error()
	}
	return value
}

// Expect waits for an expression to have a value, and ends the test if it does not.
func (tab *Tab) Expect(expression, want string) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		got := tab.Value(expression)
		if got == want {
			return
		}
		if time.Now().After(deadline) {
			tab.t.Fatalf("%s is %q, want %q", expression, got, want)
		}
	}
}
