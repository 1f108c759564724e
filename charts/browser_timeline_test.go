//go:build browser

package charts_test

import (
	"fmt"
	"testing"

	"sluice/internal/palette"
)

func TestTheTimelineFollowsTheThemePrintsAndKeepsLabelsAsText(t *testing.T) {
	o := briefly(t, "bottling-line")
	o.model.Node("filler").Label = "</title><b>x"
	b := newTab(t)
	b.open(o.report(t))
	const bar = `document.querySelector("#timeline path.working")`
	for _, c := range []struct {
		media, theme string
		want         *palette.Palette
	}{{"screen", "dark", palette.Dark}, {"print", "dark", palette.Light}, {"screen", "light", palette.Light}} {
		b.useMedia(c.media, c.theme)
		busy := c.want.Busy
		b.await(fmt.Sprintf(`%s.checkVisibility() && getComputedStyle(%[1]s).stroke == "rgb(%d, %d, %d)"`, bar, busy.R, busy.G, busy.B))
	}
	tip := evaluate[string](b, `(bar => {
		bar.scrollIntoView({block: "center"});
		const at = bar.getPointAtLength(0.5).matrixTransform(bar.getScreenCTM());
		return document.elementFromPoint(at.x, at.y).querySelector("title").textContent.split(",")[0];
	})(`+bar+`)`)
	if tip != "</title><b>x: Working" || evaluate[bool](b, `document.querySelector("b") != null`) {
		t.Errorf("under the pointer is %q", tip)
	}
}
