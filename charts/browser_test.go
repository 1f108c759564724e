//go:build browser

package charts_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// tab is a page in Chromium. The test fails if the page complains or makes a request.
type tab struct {
	*testing.T
	ctx context.Context
}

func startChromium(t *testing.T) context.Context {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun, chromedp.WindowSize(1240, 900),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	for _, feature := range []string{"background-networking", "component-update", "sync", "quic", "dev-shm-usage"} {
		options = append(options, chromedp.Flag("disable-"+feature, true))
	}
	ctx, stop := context.WithTimeout(t.Context(), 8*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	return ctx
}

// open shows a report, and waits until all its charts are drawn.
func (b tab) open(report string) {
	b.Helper()
	if !strings.Contains(report, "<script") {
		b.Fatal("this build has no ECharts: run scripts/echarts")
	}
	file := filepath.Join(b.TempDir(), "report.html")
	if err := os.WriteFile(file, []byte(report), 0o600); err != nil {
		b.Fatal(err)
	}
	b.do(chromedp.Navigate("file://" + filepath.ToSlash(file)))
	b.await(`!document.querySelector("figure:not(.drawn)")`)
}

func newTab(t *testing.T) tab {
	t.Helper()
	b := tab{t, startChromium(t)}
	if err := chromedp.Listen(b.ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventConsoleAPICalled:
			t.Errorf("console.%s: %s", e.Type, e.Args[0].Value)
		case *runtime.EventExceptionThrown:
			t.Errorf("exception: %s", e.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			t.Errorf("%s: %s", e.Entry.Level, e.Entry.Text)
		case *network.EventRequestWillBeSent:
			if !strings.HasSuffix(e.Request.URL, "/report.html") && !strings.HasPrefix(e.Request.URL, "data:") {
				t.Errorf("request for %s", e.Request.URL)
			}
		}
	}); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func evaluate[T any](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return value
}

// await waits for a condition in the page to hold.
func (b tab) await(condition string) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); !evaluate[bool](b, "Boolean("+condition+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("never true: %s", condition)
		}
	}
}

// figure is the script for the figure with this title.
func figure(title string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("figure")].find(f => f.querySelector("h3").textContent == %q)`, title)
}

// point moves the pointer to a place in a chart, given as shares of its size.
func (b tab) point(title string, across, down float64) {
	b.Helper()
	box := evaluate[struct {
		X, Y, Width, Height float64 `json:",case:ignore"`
	}](b, fmt.Sprintf(`(live => (live.scrollIntoView({block: "center"}), live.getBoundingClientRect().toJSON()))(%s.querySelector(".live"))`, figure(title)))
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, box.X+across*box.Width, box.Y+down*box.Height))
}

func TestEveryChartOfEveryReportIsDrawn(t *testing.T) {
	b := newTab(t)
	for name, c := range cases(t) {
		b.open(c.report(t))
		if blank := evaluate[[]string](b, `[...document.querySelectorAll("figure")].filter(f =>
			f.querySelectorAll(".live svg path").length < 2 || f.querySelector(".live").innerHTML.includes("NaN") ||
			f.querySelector(".still svg").checkVisibility()).map(f => f.querySelector("h3").textContent)`); len(blank) > 0 {
			t.Errorf("%s: not drawn: %q", name, blank)
		}
		if evaluate[bool](b, `document.documentElement.scrollWidth > innerWidth`) {
			t.Errorf("%s: the page is wider than the window", name)
		}
	}
}

func TestLabelsStayTextInTheBrowser(t *testing.T) {
	b := newTab(t)
	b.open(run(t, awkward(t)).report(t))
	drawn := evaluate[string](b, `[...document.querySelectorAll(".live svg text")].map(t => t.textContent).join("\n")`)
	for _, label := range []string{"</script><b>x", "__f__1+1__f__", "{a|b} {c} ${d}", "__proto__", "回復室"} {
		if !strings.Contains(drawn, label) {
			t.Errorf("no interactive chart shows %q", label)
		}
	}
	b.point("Queue length", 0.5, 0.5)
	b.await(figure("Queue length") + `.querySelector(".tip")?.textContent.includes("</script><b>x: ")`)
	if evaluate[bool](b, `document.querySelector("b, img") != null || document.title != "</title><b>x"`) {
		t.Error("a label became markup")
	}
}

func TestTheLegendHidesASeriesAndTheScaleFollows(t *testing.T) {
	b := newTab(t)
	b.open(run(t, awkward(t)).report(t))
	queues := figure("Queue length")
	top := fmt.Sprintf(`echarts.getInstanceByDom(%s.querySelector(".live")).convertFromPixel({yAxisIndex: 0}, 30)`, queues)
	before := evaluate[float64](b, top)
	evaluate[bool](b, "!"+queues+`.querySelector("button").click()`)
	b.await(fmt.Sprintf("%s < %g", top, before/2))
}
