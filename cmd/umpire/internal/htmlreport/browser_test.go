package htmlreport_test

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// scratch holds the built program, and closeBrowser ends the Chromium that the tests share.
var (
	scratch      string
	closeBrowser = func() {}
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "umpire-report"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	defer func() { closeBrowser() }()
	m.Run()
}

var program = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "umpire.exe")
	if out, err := exec.Command("go", "build", "-o", path, "example.com/umpire/cmd/umpire").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// umpire runs the built program, and returns the file that holds its output.
func umpire(t testing.TB, output string, args ...string) string {
	t.Helper()
	path, err := program()
	if err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command(path, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || len(exit.Stderr) > 0) {
		t.Fatalf("umpire %v: %v", args, exit)
	}
	output = filepath.Join(t.TempDir(), output)
	if err := os.WriteFile(output, out, 0o600); err != nil {
		t.Fatal(err)
	}
	return output
}

func report(t testing.TB, args ...string) string {
	t.Helper()
	return umpire(t, "report.html", append([]string{"verify", "--format", "html"}, args...)...)
}

var browser = sync.OnceValues(func() (context.Context, error) {
	path, err := exec.LookPath("chromium")
	if named := os.Getenv("CHROMIUM"); named != "" {
		path, err = named, nil
	}
	if err != nil {
		return nil, err
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.StartTimeout(patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() { cancel(); stop() }
	return ctx, chromedp.Do(ctx)
})

// patience is how long a busy machine may take over one thing before a test gives up.
const patience = 90 * time.Second

type screen struct{ width, height int64 }

var desktop, phone = screen{1280, 860}, screen{360, 740}

// A tab is a report open in the browser. Anything that the page writes to its console fails the test: a script error,
// or something that its content security policy had to refuse.
type tab struct {
	testing.TB
	ctx context.Context
}

func open(t testing.TB, file string, size screen, before ...chromedp.Action[chromedp.Void]) *tab {
	t.Helper()
	parent, err := browser()
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip("chromium is not on the PATH; install it, or name a browser in $CHROMIUM")
	} else if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := chromedp.NewContext(parent)
	p := &tab{t, ctx}
	var watching sync.WaitGroup
	t.Cleanup(func() { cancel(); watching.Wait() })
	messages := chromedp.Console(ctx)
	watching.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("console: %v", message)
		}
	})
	p.do(append(before, chromedp.EmulateViewport(size.width, size.height),
		chromedp.Navigate((&url.URL{Scheme: "file", Path: file}).String()))...)
	return p
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

func (p *tab) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector), chromedp.NodeVisible))
}

func (p *tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func evaluate[T any](p *tab, script string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", script, err)
	}
	return value
}

// seen gives the text of each visible element that a selector matches.
func (p *tab) seen(selector string) []string {
	p.Helper()
	return evaluate[[]string](p, fmt.Sprintf(
		`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.textContent.trim())`, selector))
}

// shows waits until the visible elements that a selector matches have exactly these texts.
func (p *tab) shows(selector string, want ...string) {
	p.Helper()
	for deadline := time.Now().Add(patience / 6); !slices.Equal(p.seen(selector), want); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("%s shows %q, want %q", selector, p.seen(selector), want)
		}
	}
}
