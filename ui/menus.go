//go:build cgo || ci

package ui

import (
	"strconv"
	"sync"

	"fyne.io/fyne/v2"

	"sluice/assets"
	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/preset"
	"sluice/internal/table"
	"sluice/ui/internal/files"
	"sluice/ui/internal/frame"
	"sluice/ui/internal/importer"
	"sluice/ui/internal/look"
	"sluice/ui/internal/studies"
)

type item = frame.Command

// builtIn is kept, since the menus are described afresh on every change.
var builtIn = sync.OnceValue(assets.Examples)

func (p *parts) showMenus() {
	p.bar.Set([]item{p.fileMenu(), p.editMenu(), p.viewMenu(), p.modelMenu(), p.runMenu(), p.helpMenu()})
}

func (p *parts) fileMenu() item {
	recent := item{Label: "Open recent", Off: len(p.clerk.Recent.Paths()) == 0}
	for _, path := range p.clerk.Recent.Paths() {
		recent.Items = append(recent.Items, item{Label: path, Do: func() { p.clerk.Open(path) }})
	}
	examples := item{Label: "Examples"}
	for i, group := range files.ByField(builtIn()) {
		if i > 0 {
			examples.Items = append(examples.Items, frame.Separator)
		}
		for _, example := range group {
			examples.Items = append(examples.Items, item{Label: example.Title, Do: func() { p.clerk.Begin(example.Model()) }})
		}
	}
	return item{Label: "File", Items: []item{
		{Label: "New", Shortcut: frame.Ctrl(fyne.KeyN), Do: func() { p.clerk.Begin(model.New()) }},
		{Label: "New from a log…", Do: p.newFromLog},
		{Label: "Open…", Shortcut: frame.Ctrl(fyne.KeyO), Do: p.clerk.Browse},
		recent,
		examples,
		{Label: "Recover unsaved work…", Do: p.recovery.Offer},
		frame.Separator,
		{Label: "Save", Shortcut: frame.Ctrl(fyne.KeyS), Do: p.clerk.Save, Off: p.project.Blank()},
		{Label: "Save as…", Shortcut: frame.CtrlShift(fyne.KeyS), Do: p.clerk.SaveAs, Off: p.project.Blank()},
		{Label: "Earlier versions…", Do: p.showVersions, Off: p.project.Blank()},
		frame.Separator,
		{Label: "Import data…", Shortcut: frame.Ctrl(fyne.KeyI), Do: p.begun(func() { importer.Show(p.window, p.doc) })},
		{Label: "Export report…", Shortcut: frame.Ctrl(fyne.KeyE), Do: p.ifRunnable(p.export.Report)},
		{Label: "Report title and sections…", Do: p.showReportOptions, Off: p.project.Blank()},
		p.exportMenu(),
		frame.Separator,
		{Label: "Quit", Shortcut: frame.Ctrl(fyne.KeyQ), Do: p.quit, Quits: true},
	}}
}

func (p *parts) exportMenu() item {
	return item{Label: "Export", Off: len(p.doc.Model().Nodes) == 0, Items: []item{
		{Label: "Results as Excel workbook…", Do: p.ifRunnable(func() { p.export.Results(table.XLSX) })},
		{Label: "Results as CSV…", Do: p.ifRunnable(func() { p.export.Results(table.CSV) })},
		{Label: "Visit log as Excel workbook…", Do: p.ifRunnable(func() { p.export.Visits(table.XLSX) })},
		{Label: "Visit log as CSV…", Do: p.ifRunnable(func() { p.export.Visits(table.CSV) })},
		frame.Separator,
		{Label: "Diagram as PNG…", Do: func() { p.export.Diagram(files.PNG, p.showing.thick()) }},
		{Label: "Diagram as SVG…", Do: func() { p.export.Diagram(files.SVG, p.showing.thick()) }},
		{Label: "Model as Excel workbook…", Do: p.export.Workbook},
		{Label: "Animation as GIF…", Do: p.ifRunnable(p.exportGIF)},
		{Label: "Model as JSON…", Do: p.export.Model},
	}}
}

func (p *parts) editMenu() item {
	view, clipboard, nothing := p.stage.View, fyne.CurrentApp().Clipboard(), p.doc.Selection().IsEmpty()
	editing := func(label string, shortcut fyne.KeyboardShortcut, off bool) item {
		return item{Label: label, Shortcut: shortcut, Editing: true, Off: off, Do: func() { view.TypedShortcut(shortcut) }}
	}
	return item{Label: "Edit", Items: append([]item{
		editing("Undo", &fyne.ShortcutUndo{}, !p.doc.CanUndo()),
		editing("Redo", &fyne.ShortcutRedo{}, !p.doc.CanRedo()),
		frame.Separator,
		editing("Cut", &fyne.ShortcutCut{Clipboard: clipboard}, nothing),
		editing("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, nothing),
		editing("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}, false),
		{Label: "Duplicate", Shortcut: frame.Ctrl(fyne.KeyD), Do: p.duplicate, Off: nothing, Gesture: true},
		{Label: "Delete", Do: p.doc.Delete, Off: nothing},
		{Label: "Rename", Do: view.Rename, Off: nothing},
		frame.Separator,
		editing("Select all", &fyne.ShortcutSelectAll{}, false),
		{Label: "Find…", Shortcut: frame.Ctrl(fyne.KeyK), Do: p.find},
		{Label: "Where is this used…", Shortcut: frame.Ctrl(fyne.KeyU), Do: p.showUses, Off: !p.hasSubject()},
	}, p.arrangeItems()...)}
}

func (p *parts) viewMenu() item {
	view := p.stage.View
	items := []item{
		{Label: "Zoom in", Shortcut: frame.Ctrl(fyne.KeyEqual), Do: view.ZoomIn},
		{Label: "Zoom out", Shortcut: frame.Ctrl(fyne.KeyMinus), Do: view.ZoomOut},
		{Label: "Actual size", Do: view.ActualSize},
		{Label: "Fit", Shortcut: frame.Ctrl(fyne.Key0), Do: view.Fit, Gesture: true},
		frame.Separator,
	}
	items = append(append(items, p.showingItems()...), frame.Separator)
	for i, tab := range p.results.Tabs() {
		entry := item{Label: tab.Name, Do: tab.Choose}
		if last := i == len(p.results.Tabs())-1; i < 8 || last { // as in a browser
			entry.Shortcut = frame.Ctrl(fyne.KeyName(strconv.Itoa(min(i+1, 9))))
		}
		items = append(items, entry)
	}
	theme := func(label string, mode look.Mode) item {
		return item{Label: label, Checked: p.settings.Theme() == mode, Do: func() { p.settings.SetTheme(mode) }}
	}
	themes := []item{theme("As the system", look.System), theme("Light", look.Light), theme("Dark", look.Dark)}
	return item{Label: "View", Items: append(items, frame.Separator, item{Label: "Theme", Items: themes})}
}

func (p *parts) modelMenu() item {
	nodes := item{Label: "Add node"}
	for i, node := range preset.All() {
		if i == len(model.Kinds) {
			nodes.Items = append(nodes.Items, frame.Separator)
		}
		nodes.Items = append(nodes.Items, item{Label: node.Label(), Do: p.begun(func() { p.stage.View.AddPreset(node) })})
	}
	return item{Label: "Model", Items: []item{
		nodes,
		{Label: "Add entity type", Do: p.doc.AddType},
		{Label: "Add resource", Do: p.doc.AddResource},
		{Label: "Add note", Do: p.doc.AddNote},
		p.floorPlanMenu(),
		frame.Separator,
		{Label: "Skills…", Do: p.inspector.ShowSkills, Off: len(p.doc.Model().Nodes) == 0},
		{Label: "Distances…", Do: p.inspector.ShowDistances, Off: len(p.doc.Model().Nodes) == 0},
		frame.Separator,
		{Label: "Tidy", Shortcut: frame.Ctrl(fyne.KeyT), Do: p.doc.Tidy, Off: len(p.doc.Model().Nodes) == 0},
		{Label: "Name, time unit and run length", Do: p.begun(func() { p.doc.Select(canvas.Selection{}) })},
	}}
}

func (p *parts) runMenu() item {
	live := p.settings.Live()
	return item{Label: "Run", Items: []item{
		{Label: "Run", Shortcut: frame.Ctrl(fyne.KeyR), Key: fyne.KeyF5, Do: p.run},
		{Label: "Stop", Shortcut: frame.CtrlShift(fyne.KeyR), Do: p.runs.Stop},
		{Label: "Live results", Shortcut: frame.Ctrl(fyne.KeyL), Checked: live, Do: func() { p.settings.SetLive(!live) }},
		frame.Separator,
		{Label: "Watch or pause", Shortcut: frame.Ctrl(fyne.KeyP), Key: fyne.KeyF6, Do: p.playOrPause},
		{Label: "Step one event", Shortcut: frame.Ctrl(fyne.KeyJ), Key: fyne.KeyF7, Do: p.ifRunnable(p.play.Step)},
		{Label: "Stop watching", Shortcut: frame.CtrlShift(fyne.KeyP), Do: p.play.Close, Off: !p.play.State().Watching},
		frame.Separator,
		{Label: "Compare scenarios", Do: p.showStudy(studies.Scenarios)},
		{Label: "Sweep a value", Do: p.showStudy(studies.Sweep)},
		{Label: "Search for the best", Do: p.showStudy(studies.Search)},
		{Label: "Find the roster", Do: p.showStudy(studies.Roster)},
		{Label: "Check how far to trust", Do: p.showStudy(studies.Trust)},
		{Label: "Check against a log", Do: p.showStudy(studies.Reality)},
	}}
}

func (p *parts) helpMenu() item {
	on := p.window.Canvas()
	return item{Label: "Help", Items: []item{
		{Label: "Shortcuts", Key: fyne.KeyF1, Do: func() { frame.ShowShortcuts(on, p.bar.Menus()) }},
		{Label: "About Sluice", Do: func() { frame.ShowAbout(on) }},
	}}
}
