//go:build browser

package charts_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/palette"
)

func (b tab) usePhone() {
	b.Helper()
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// useMedia shows the page as on "screen" or in "print", to a reader who prefers "light" or "dark".
func (b tab) useMedia(media, theme string) {
	b.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features}); err != nil {
		b.Fatal(err)
	}
}

// wantNone fails if any element that shows passes a test.
func (b tab) wantNone(fault, selector, test string) {
	b.Helper()
	if found := evaluate[[]string](b, fmt.Sprintf(
		`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).filter(%s).map(e => e.textContent.slice(0, 60))`, selector, test)); len(found) > 0 {
		b.Errorf("%s: %q", fault, found)
	}
}

// foreign has labels that run from right to left, differ only in the middle, or have no spaces.
func foreign(t testing.TB) outcome {
	t.Helper()
	m := line(5, random(4), random(3.5))
	m.Run.Replications = 8
	for id, label := range map[string]string{
		"line0": "غرفة الانتظار", "desk0": "חדר 2", "line1": strings.Repeat("Wartezimmer", 18), "desk1": strings.Repeat("Untersuchung", 15),
		"line2": "Waiting room in the old north wing, at the far end of the corridor",
		"line3": "Waiting room in the old south wing, at the far end of the corridor",
	} {
		m.Node(id).Label = label
	}
	m.Scenarios = []model.Scenario{scenario("עוד רופא", "desk0.capacity", "2"), scenario(strings.Repeat("Zusatzpersonal", 12), "desk1.capacity", "2")}
	o := run(t, m)
	o.studies = []charts.Section{charts.Comparison(m, must(study.Compare(t.Context(), m, study.Options{}))(t))}
	return o
}

func TestTheKeyboardOpensAChartsValues(t *testing.T) {
	b := newTab(t)
	b.openSamples()
	b.wantNone("no values", "figure", `f => !f.querySelector("details td")`)
	evaluate[bool](b, "!"+figure("bars")+`.querySelector("button:last-child").focus()`)
	b.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent(kb.Tab))
	b.await(`document.activeElement.ariaLabel == "bars" && document.activeElement.innerText.includes("5 ± 1")`)
}

func TestAPhoneShowsTextAtItsSizeAndFiguresOnOneLine(t *testing.T) {
	b := newTab(t)
	b.usePhone()
	for _, o := range []outcome{foreign(t), studies(t)} {
		b.open(o.report(t))
		b.await(`document.querySelector(".live text").checkVisibility()`)
		b.wantNone("too small", ".chart text", `e => parseFloat(getComputedStyle(e).fontSize) * e.ownerSVGElement.getScreenCTM().a < 11`)
		b.wantNone("too wide", "html", `e => e.scrollWidth > 390`)
		if broken := evaluate[[]string](b, eachFigure("main, header", `new Set([...range(0, found[0].length).getClientRects()].map(r => r.top)).size > 1`)); len(broken) > 0 {
			t.Errorf("on several lines: %q", broken)
		}
	}
}

// eachFigure is the script for the texts that show, within some elements, with a
// figure such as "5 ± 1 min" that passes a test. The test may use range(from, to).
func eachFigure(selector, test string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].flatMap(root => {
		const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), faulty = [];
		for (let node; node = texts.nextNode();) {
			if (!node.parentElement.checkVisibility()) continue;
			for (const found of node.data.matchAll(/[\d.]+\s±\s[\d.]+(\smin\b)?/g)) {
				const range = (from, to) => { const r = new Range(); r.setStart(node, found.index + from); r.setEnd(node, found.index + to); return r; };
				if (%s) faulty.push(node.data);
			}
		}
		return faulty;
	})`, selector, test)
}

func TestFiguresKeepTheirOrderBesideRightToLeftLabels(t *testing.T) {
	b := newTab(t)
	b.open(foreign(t).report(t))
	queues := `[...document.querySelectorAll("figure")].find(f => f.querySelector("h3").textContent.startsWith("Queue length") && f.querySelector(".legend bdi"))`
	b.ask(queues, hover, [2]float64{300, 0.5}, "غرفة الانتظار")
	const reversed = `range(0, 1).getBoundingClientRect().x > range(found[0].indexOf("±"), found[0].indexOf("±") + 1).getBoundingClientRect().x`
	if faulty := evaluate[[]string](b, eachFigure("body", reversed)); len(faulty) > 0 {
		t.Errorf("reversed: %q", faulty)
	}
}

func TestLongLabelsDifferAndKeepToThePage(t *testing.T) {
	b := newTab(t)
	b.open(foreign(t).report(t))
	for _, form := range []string{".live", ".light"} {
		names := evaluate[[]string](b, fmt.Sprintf(`[...%s.querySelectorAll("%s text")].map(t => t.textContent)`, figure("Average wait"), form))
		for _, word := range []string{"north", "south"} {
			if !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, word) }) {
				t.Errorf("%s: %q lacks %q", form, names, word)
			}
		}
	}
	const paper = 688 // A4 within its margins
	b.do(chromedp.EmulateViewport(paper, 1000))
	b.useMedia("print", "light")
	b.wantNone("off the page", "html, figure, table, p, h3", fmt.Sprintf(`e => e.getBoundingClientRect().x + e.scrollWidth > %d`, paper+1))
}

func TestTheThemeFollowsTheReaderAndPrintStaysLight(t *testing.T) {
	b := newTab(t)
	b.open(run(t, line(1, random(2), random(1))).report(t))
	for _, c := range []struct {
		media, theme string
		want         *palette.Palette
	}{{"screen", "dark", palette.Dark}, {"screen", "light", palette.Light}, {"print", "dark", palette.Light}} {
		b.useMedia(c.media, c.theme)
		text := fmt.Sprintf("rgb(%d, %d, %d)", c.want.Text.R, c.want.Text.G, c.want.Text.B)
		for _, part := range []string{`document.querySelector(".diagram")`, figure("Average wait")} {
			b.await(fmt.Sprintf(`getComputedStyle(document.body).color == %[1]q && (fills => fills.length > 0 && fills.every(fill => fill == %[1]q))(
				[...%[2]s.querySelectorAll("text")].filter(e => e.checkVisibility() && e.textContent.startsWith("Line")).map(e => getComputedStyle(e).fill))`, text, part))
		}
	}
}
