package files

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sluice/internal/atomicfile"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

const folderKey = "folder"

// Chooser asks for a path, starting in the folder used last, and never touches the
// file. Fyne's own dialog empties the file that is chosen for saving before it
// returns, so a save that then failed would destroy it.
type Chooser struct {
	on       fyne.Canvas
	settings fyne.Preferences
}

// NewChooser returns a chooser for a window's canvas.
func NewChooser(on fyne.Canvas, settings fyne.Preferences) *Chooser { return &Chooser{on, settings} }

// Use makes the next dialog start beside a file.
func (c *Chooser) Use(path string) { c.settings.SetString(folderKey, filepath.Dir(path)) }

// Open asks for a file that exists. Extensions are in lower case, with the dot.
func (c *Chooser) Open(title string, extensions []string, chosen func(path string)) {
	d := &chooserDialog{Chooser: c, extensions: extensions, chosen: chosen}
	d.show(title, "Open", "")
}

// Save asks for a file to write, and suggests a name. The path that it gives
// has one of the extensions: the first, unless the user types another.
func (c *Chooser) Save(title, name string, extensions []string, chosen func(path string)) {
	d := &chooserDialog{Chooser: c, extensions: extensions, chosen: chosen, saving: true}
	d.show(title, "Save", fileName(name)+extensions[0])
}

type chooserDialog struct {
	*Chooser
	extensions []string
	chosen     func(path string)
	saving     bool

	folder  string
	entries []folderEntry

	dialog      *form.Dialog
	list        *widget.List
	name        *form.DialogEntry
	where, hint *look.Text
}

func (d *chooserDialog) show(title, verb, suggestion string) {
	d.where, d.hint = look.Strong("").Truncated(), look.Muted("").Wrapped()
	d.name = form.NewDialogEntry(suggestion, "File name", func(e *fyne.KeyEvent) { d.dialog.TypedKey(e) })
	d.list = widget.NewList(func() int { return len(d.entries) }, newEntryRow, func(i int, o fyne.CanvasObject) {
		o.(*entryRow).set(d.entries[i])
	})
	d.list.HideSeparators, d.list.OnSelected = true, d.pick

	shortcuts := look.Column(2)
	for _, p := range places() {
		shortcuts.Add(look.NewTile(look.Pad(5, 8, look.Label(p.label)), func() { d.enter(p.folder) }))
	}
	frame := look.NewBox(nil, look.Line, look.Radius)
	frame.Least.Height = 250
	up := look.Outlined("Up", func() { d.enter(filepath.Dir(d.folder)) }).WithIcon(theme.MoveUpIcon())
	body := look.Column(8,
		look.Row(10, up, look.Stretch(1, d.where)),
		look.TopRow(10, look.Width(124, shortcuts), look.Stretch(1, container.NewStack(frame, look.Pad(4, 4, d.list)))),
		d.name, d.hint)

	d.dialog = form.ShowDialog(d.on, title, 600, body, form.Choice{Text: verb, Do: d.accept, Stays: true}, form.Cancel)
	d.enter(d.firstFolder())
	d.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (d *chooserDialog) firstFolder() string {
	if last := d.settings.String(folderKey); isFolder(last) {
		return last
	}
	if known := places(); len(known) > 0 {
		return known[0].folder
	}
	return string(filepath.Separator)
}

func (d *chooserDialog) enter(folder string) {
	defer d.on.Focus(d.name)
	entries, err := listFolder(folder, d.extensions)
	if err != nil {
		d.say(look.ErrorText(err), look.Error)
		return
	}
	d.folder, d.entries = folder, entries
	d.where.SetText(folder)
	d.say("Type a name or a whole path. Formats: "+strings.Join(d.extensions, "  "), look.Grey)
	d.list.UnselectAll()
	d.list.ScrollToTop()
	d.list.Refresh()
}

// pick enters a folder, or offers a file's name; a second click accepts it.
func (d *chooserDialog) pick(index int) {
	d.list.UnselectAll() // or a second click would go unheard
	switch e := d.entries[index]; {
	case e.folder:
		d.enter(filepath.Join(d.folder, e.name))
	case d.name.Text == e.name:
		d.accept()
	default:
		d.name.SetText(e.name)
		d.on.Focus(d.name)
	}
}

func (d *chooserDialog) accept() {
	path := resolve(d.folder, d.name.Text)
	if isFolder(path) {
		d.name.SetText("")
		d.enter(path)
		return
	}
	if d.saving || !exists(path) {
		path = complete(path, d.extensions)
	}
	switch folder, name, refusal := filepath.Dir(path), filepath.Base(path), atomicfile.CheckName(path); {
	case d.saving && refusal != nil:
		d.say(look.ErrorText(refusal), look.Error)
	case !isFolder(folder):
		d.say(fmt.Sprintf("There is no folder %s.", folder), look.Error)
	case !d.saving && !exists(path):
		d.say(fmt.Sprintf("There is no file %s in %s.", name, folder), look.Error)
	case d.saving && exists(path):
		form.Ask(d.on, "Replace "+name+"?", "There is already a file of that name in "+folder+".",
			form.Choice{Text: "Replace", Do: func() { d.finish(path) }}, form.Cancel)
	default:
		d.finish(path)
	}
}

func (d *chooserDialog) finish(path string) {
	d.dialog.Close()
	d.Use(path)
	d.chosen(path)
}

func (d *chooserDialog) say(text string, tone look.Tone) {
	d.hint.Text = text
	d.hint.Toned(tone).Refresh()
	d.on.Focus(d.name)
}
