package inspector

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

const clinic = `{
  "format": 1, "run": {"length": 480, "replications": 30},
  "types": [{"id": "routine"}, {"id": "urgent"}],
  "resources": [{"id": "nurses", "label": "Nurses", "units": 3}],
  "nodes": [
    {"id": "patients", "kind": "arrivals", "every": {"dist": "exponential", "mean": 5}},
    {"id": "door", "kind": "entry"},
    {"id": "room", "kind": "queue"},
    {"id": "triage", "label": "Triage", "kind": "process", "capacity": 2, "time": {"dist": "triangular", "min": 3, "mode": 5, "max": 10}},
    {"id": "doctor", "kind": "process", "time": 4},
    {"id": "xray", "kind": "process", "time": 6},
    {"id": "corridor", "kind": "path", "time": 2},
    {"id": "ward", "kind": "bag", "capacity": 6, "time": 30},
    {"id": "home", "kind": "exit"}
  ],
  "links": [
    {"from": "patients", "to": "door"}, {"from": "door", "to": "room"}, {"from": "room", "to": "triage"},
    {"from": "triage", "to": "doctor", "weight": 5}, {"from": "triage", "to": "xray", "weight": 3},
    {"from": "triage", "to": "home", "weight": 2},
    {"from": "doctor", "to": "ward"}, {"from": "xray", "to": "corridor"}, {"from": "corridor", "to": "ward"},
    {"from": "ward", "to": "home"}
  ],
  "notes": [{"text": "Mondays", "x": 0, "y": 0}]
}`

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(look.Theme(look.Light))
	m.Run()
}

// A user drives an inspector through its widgets, and reads its model.
type user struct {
	testing.TB
	doc    *canvas.Document
	panel  *Panel
	canvas fyne.Canvas
}

func openClinic(t testing.TB, nodes ...string) *user {
	t.Helper()
	m, err := model.Decode([]byte(clinic))
	if err != nil {
		t.Fatal(err)
	}
	u := open(t, m)
	u.pick(nodes...)
	return u
}

func open(t testing.TB, m *model.Model) *user {
	window := fyne.CurrentApp().NewWindow("")
	t.Cleanup(window.Close)
	window.SetPadded(false)
	doc := canvas.NewDocument(m)
	u := &user{t, doc, New(doc, window), window.Canvas()}
	window.SetContent(look.WithTips(container.NewBorder(nil, nil, nil, u.panel)))
	window.Resize(fyne.NewSize(1280, 650))
	return u
}

func (u *user) pick(nodes ...string) { u.doc.Select(canvas.Selection{Nodes: nodes}) }

func (u *user) lookFor(key string) object {
	if b := u.panel.board; b != nil {
		return b.form.Find(key)
	}
	if s := u.panel.sheet; s != nil {
		for _, f := range []*form.Form{s.rows, s.side} {
			if o := f.Find(key); o != nil {
				return o
			}
		}
	}
	return u.panel.form.Find(key)
}

func control[T object](u *user, key string) T {
	u.Helper()
	o, ok := u.lookFor(key).(T)
	if !ok {
		u.Fatalf("no %T under %q; the panel says:\n%s", o, key, u.words())
	}
	return o
}

// typeIn replaces an entry's text, and leaves the focus in it.
func (u *user) typeIn(key, text string) *form.Entry {
	u.Helper()
	e := control[*form.Entry](u, key)
	u.canvas.Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
	e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	for _, r := range text {
		e.TypedRune(r)
	}
	return e
}

func (u *user) enter(key, text string) {
	u.Helper()
	u.typeIn(key, text).TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (u *user) paste(key, text string) {
	u.Helper()
	clipboard().SetContent(text)
	control[*form.Entry](u, key).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard()})
}

func (u *user) tap(key string) {
	u.Helper()
	test.Tap(control[interface {
		object
		fyne.Tappable
	}](u, key))
}

func (u *user) choose(key, option string) {
	u.Helper()
	s := control[*look.Select](u, key)
	if !slices.Contains(s.Options, option) {
		u.Fatalf("%q offers %q, not %q", key, s.Options, option)
	}
	s.Choose(slices.Index(s.Options, option))
}

// menu clicks the item, counted from 0, of the menu that is open.
func (u *user) menu(item int) {
	u.Helper()
	for _, o := range test.LaidOutObjects(u.canvas.Overlays().Top()) {
		if menu, ok := o.(*widget.PopUpMenu); ok {
			test.Tap(menu.Items[item].(fyne.Tappable))
			return
		}
	}
	u.Fatal("no menu is open")
}

// has checks the JSON at a path of the model.
func (u *user) has(path, want string) {
	u.Helper()
	if got, err := u.doc.Model().Get(path); err != nil || string(got) != want {
		u.Errorf("%s is %s (%v), want %s", path, got, err, want)
	}
}

func (u *user) shows(key, want string) {
	u.Helper()
	if got := control[*form.Entry](u, key).Text; got != want {
		u.Errorf("%s shows %q, want %q", key, got, want)
	}
}

func (u *user) says(want string) {
	u.Helper()
	if !strings.Contains(u.words(), want) {
		u.Errorf("the panel does not say %q:\n%s", want, u.words())
	}
}

func (u *user) words() string {
	var lines []string
	for _, root := range append([]object{u.panel}, u.canvas.Overlays().List()...) {
		for _, o := range test.LaidOutObjects(root) {
			if text, ok := o.(*look.Text); ok {
				lines = append(lines, text.Text)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (u *user) canRun() {
	u.Helper()
	if err := u.doc.Model().Check().Err(); err != nil {
		u.Errorf("the model cannot run: %v", err)
	}
}

// typeFast stops the clock, so that no pause in typing ever ends. The test
// driver ends each at once.
func (u *user) typeFast() *stillDriver {
	app := fyne.CurrentApp()
	driver := &stillDriver{Driver: app.Driver()}
	fyne.SetCurrentApp(stillApp{app, driver})
	u.Cleanup(func() { fyne.SetCurrentApp(app) })
	return driver
}

type stillApp struct {
	fyne.App
	driver fyne.Driver
}

func (a stillApp) Driver() fyne.Driver { return a.driver }

type stillDriver struct {
	fyne.Driver
	latest *fyne.Animation
}

func (d *stillDriver) StartAnimation(a *fyne.Animation) { d.latest = a }
