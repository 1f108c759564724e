package look

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"sluice/internal/palette"
)

func show(t *testing.T, content fyne.CanvasObject) fyne.Window {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(Theme(Light))
	w := app.NewWindow("")
	w.SetPadded(false)
	w.SetContent(WithTips(content))
	w.Resize(fyne.NewSize(200, 200))
	return w
}

// drawn lists the lines of text in an object, and checks that each fits.
func drawn(t *testing.T, o fyne.CanvasObject) []string {
	t.Helper()
	var lines []string
	for _, part := range test.LaidOutObjects(o) {
		if text, ok := part.(*canvas.Text); ok {
			lines = append(lines, text.Text)
			if text.MinSize().Width > 200 {
				t.Errorf("%q is wider than the window", text.Text)
			}
		}
	}
	return lines
}

func TestWrappedTextLosesNothingAndPushesDownWhatFollows(t *testing.T) {
	sentence := "Очередь wraps at spaces, and " + strings.Repeat("x", 60) + " within a long word"
	text, next := Label(sentence).Wrapped(), Divider()
	show(t, Column(5, text, next))
	lines := drawn(t, text)
	if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(sentence, " ", "") || len(lines) < 4 {
		t.Errorf("the lines are %q", lines)
	}
	if want := Label("x").MinSize().Height*float32(len(lines)) + 5; next.Position().Y != want {
		t.Errorf("what follows is at %v, want %v", next.Position().Y, want)
	}
}

func TestRowDividesItsSpareWidth(t *testing.T) {
	long := Label(strings.Repeat("long ", 100_000)).Truncated()
	wide := Stretch(3, long)
	show(t, Column(0, Row(10, Width(60, Divider()), wide, Spacer())))
	if wide.Position().X != 70 || wide.Size().Width != 90 {
		t.Errorf("the text is at %v, and %v wide", wide.Position().X, wide.Size().Width)
	}
	if lines := drawn(t, long); len(lines) != 1 || !strings.HasSuffix(lines[0], ellipsis) {
		t.Errorf("the lines are %q", lines)
	}
}

func TestModeChoosesThePalette(t *testing.T) {
	for _, c := range []struct {
		mode   Mode
		system fyne.ThemeVariant
		want   *palette.Palette
	}{
		{System, theme.VariantLight, palette.Light}, {System, theme.VariantDark, palette.Dark},
		{Light, theme.VariantDark, palette.Light}, {Dark, theme.VariantLight, palette.Dark},
	} {
		if got := Theme(c.mode).Color(theme.ColorNameBackground, c.system); got != c.want.Surface {
			t.Errorf("%s on variant %d has the background %v", c.mode, c.system, got)
		}
	}
}

func TestTooltipComesAndGoes(t *testing.T) {
	const tip = "Run it"
	b := Quiet("Go", nil).WithTip(tip)
	w := show(t, Column(0, b))
	test.MoveMouse(w.Canvas(), fyne.NewPos(10, 10))
	if !slices.Contains(drawn(t, w.Content()), tip) {
		t.Error("the tooltip did not appear")
	}
	test.MoveMouse(w.Canvas(), fyne.NewPos(10, 150))
	if slices.Contains(drawn(t, w.Content()), tip) {
		t.Error("the tooltip stayed")
	}
}

func TestControlsAnswerKeysUnlessDisabled(t *testing.T) {
	var heard []int
	check := NewCheck("On", func(bool) { heard = append(heard, -1) })
	list := NewSelect([]string{"a", "b"}, func(i int) { heard = append(heard, i) })
	show(t, Column(0, check, list))
	press := func(key fyne.KeyName) {
		check.TypedKey(&fyne.KeyEvent{Name: key})
		list.TypedKey(&fyne.KeyEvent{Name: key})
	}
	press(fyne.KeyDown)
	press(fyne.KeyDown)
	press(fyne.KeySpace)
	check.Disable()
	test.Tap(check)
	if !slices.Equal(heard, []int{1, -1}) || !check.Checked {
		t.Errorf("heard %v, and the check is %v", heard, check.Checked)
	}
}
