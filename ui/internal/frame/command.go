package frame

import (
	"fmt"
	"iter"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/ui/internal/form"
)

// Command is an item of a menu, or a menu.
type Command struct {
	Label    string
	Do       func()
	Items    []Command
	Shortcut fyne.KeyboardShortcut
	Key      fyne.KeyName // a key that needs no modifier, such as F5
	Off      bool
	Checked  bool
	Editing  bool // a text field that has the focus gets the Shortcut instead
	Gesture  bool // the help lists it among the diagram's gestures, and not with the menus
	Quits    bool // or Fyne would add a Quit of its own

	separator bool
}

// Separator is a line between items.
var Separator = Command{separator: true}

// Ctrl is a key with the platform's usual modifier.
func Ctrl(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// CtrlShift is a key with the platform's usual modifier and Shift.
func CtrlShift(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// Keys names the keys that give the command; it is empty if none do.
func (c Command) Keys() string {
	var ways []string
	if c.Shortcut != nil {
		keys := "Ctrl+"
		if runtime.GOOS == "darwin" {
			keys = "Cmd+"
		}
		if c.Shortcut.Mod()&fyne.KeyModifierShift != 0 {
			keys += "Shift+"
		}
		ways = append(ways, keys+string(c.Shortcut.Key()))
	}
	if c.Key != "" {
		ways = append(ways, string(c.Key))
	}
	return strings.Join(ways, " or ")
}

// AllCommands goes through some commands and all those under them.
func AllCommands(commands []Command) iter.Seq[Command] {
	return func(yield func(Command) bool) {
		for _, c := range commands {
			if !yield(c) {
				return
			}
			for item := range AllCommands(c.Items) {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// MenuBar turns commands into Fyne's menu bar, and mends what Fyne does with their
// shortcuts: it fires them under a dialog and when they are disabled, lets them take
// Ctrl+Z from a text field, and never fires those with no modifier.
type MenuBar struct {
	window  fyne.Window
	prepare func()
	menus   []Command
	outline string
}

// NewMenuBar returns a bar with no menus. It calls prepare before each command.
func NewMenuBar(window fyne.Window, prepare func()) *MenuBar {
	return &MenuBar{window: window, prepare: prepare}
}

// Menus is what the bar shows.
func (b *MenuBar) Menus() []Command { return b.menus }

// Set shows these menus. Rebuilding the bar closes an open menu, so it does so
// only if they look different.
func (b *MenuBar) Set(menus []Command) {
	var outline strings.Builder
	for c := range AllCommands(menus) {
		fmt.Fprintln(&outline, c.Label, c.Off, c.Checked)
	}
	if outline.String() == b.outline {
		return
	}
	b.menus, b.outline = menus, outline.String()
	bar := fyne.NewMainMenu()
	for _, menu := range menus {
		bar.Items = append(bar.Items, b.menu(menu))
	}
	b.window.SetMainMenu(bar)
}

// TypedKey gives the command that has this plain key, and reports whether one has.
func (b *MenuBar) TypedKey(e *fyne.KeyEvent) bool {
	for c := range AllCommands(b.menus) {
		if c.Key != "" && c.Key == e.Name {
			b.give(c)
			return true
		}
	}
	return false
}

func (b *MenuBar) menu(c Command) *fyne.Menu {
	menu := fyne.NewMenu(c.Label)
	for _, item := range c.Items {
		menu.Items = append(menu.Items, b.item(item))
	}
	return menu
}

func (b *MenuBar) item(c Command) *fyne.MenuItem {
	if c.separator {
		return fyne.NewMenuItemSeparator()
	}
	item := &fyne.MenuItem{Label: c.Label, Disabled: c.Off, Checked: c.Checked, IsQuit: c.Quits}
	if c.Do == nil {
		item.ChildMenu = b.menu(c)
		return item
	}
	if c.Shortcut != nil {
		item.Label += "      " // Fyne sets the keys straight after the label
	}
	item.Shortcut, item.Action = c.Shortcut, func() { b.give(c) }
	return item
}

// textField is what the entries of the window have and its diagram has not.
type textField interface {
	fyne.Shortcutable
	SelectedText() string
}

func (b *MenuBar) give(c Command) {
	on := b.window.Canvas()
	if field, typing := on.Focused().(textField); typing && c.Editing {
		field.TypedShortcut(c.Shortcut)
		return
	}
	if dialog := form.TopDialog(on); c.Editing && dialog != nil && dialog.OnShortcut != nil {
		dialog.OnShortcut(c.Shortcut)
		return
	}
	if c.Off || on.Overlays().Top() != nil {
		return
	}
	b.prepare()
	c.Do()
}
