//go:build browser

package charts_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/internal/bitmap"
)

func TestTheAnimationPlaysAndScrubsAndKeepsLabelsAsText(t *testing.T) {
	const label = "</script><b>x"
	var plan bytes.Buffer
	if err := png.Encode(&plan, image.NewGray(image.Rect(0, 0, 40, 20))); err != nil {
		t.Fatal(err)
	}
	m := assets.Example{ID: "clinic"}.Model()
	m.Node("waiting_room").Label, m.Resources[0].Label, m.Resources[0].Units.Count = label, "<b>y", 1
	m.FloorPlan = &model.FloorPlan{Image: bitmap.Address(plan.Bytes()), Width: 900}
	only(m, "diagram", "animation")
	page := run(t, m).report(t)
	if copies := strings.Count(page, m.FloorPlan.Image); copies != 1 {
		t.Errorf("the floor plan is there %d times", copies)
	}
	b := newTab(t)
	b.open(page)
	b.await(`document.querySelector("#animation.plays")`)
	const (
		slider = `document.querySelector("#animation input")`
		button = `document.querySelector("#animation button")`
		words  = `[...document.querySelectorAll(".cast use")].map(u => document.querySelector(u.getAttribute("href")).querySelector("text")?.textContent ?? "").join("|")`
		cast   = `document.querySelector(".cast").innerHTML`
	)
	scrub := func(to string) {
		evaluate[bool](b, fmt.Sprintf(`(%s.value = %s, %[1]s.dispatchEvent(new Event("input")))`, slider, to))
	}
	worst := evaluate[string](b, cast)
	if shown := evaluate[string](b, words); !strings.Contains(shown, "12 in line · full") || !strings.Contains(shown, "bottleneck: <b>y") {
		t.Errorf("the worst moment shows %q", shown)
	}

	scrub("0")
	start := evaluate[string](b, cast)
	if shown := evaluate[string](b, words); strings.Contains(shown, "12 in line") {
		t.Errorf("the start shows %q", shown)
	}
	evaluate[bool](b, "!"+button+".click()")
	b.await(slider + ".valueAsNumber > 15 && " + button + `.textContent == "Pause"`)
	if evaluate[string](b, cast) == start {
		t.Error("nothing moves")
	}
	scrub(slider + ".defaultValue")
	if evaluate[string](b, cast) != worst || evaluate[string](b, button+".textContent") != "Play" {
		t.Error("scrubbing does not stop at the same picture of the worst moment")
	}
	scrub(slider + ".max - 2")
	b.do(chromedp.Click("#animation button"))
	b.await(slider + ".value == " + slider + ".max && " + button + `.textContent == "Play"`)

	if !strings.Contains(evaluate[string](b, `document.querySelector(".stage").textContent`), label) || evaluate[bool](b, `document.querySelector("b") != null`) {
		t.Error("a label became markup")
	}
}
