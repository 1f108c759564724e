//go:build cgo || ci

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/frame"
	"sluice/ui/internal/inspector"
	"sluice/ui/internal/library"
	"sluice/ui/internal/look"
	"sluice/ui/internal/nodetable"
	"sluice/ui/internal/results"
	"sluice/ui/internal/state"
	"sluice/ui/internal/studies"
	"sluice/ui/internal/watch"
)

// parts is what the wiring has to hand. No panel sees it.
type parts struct {
	window   fyne.Window
	loop     background.Loop
	settings *state.Settings
	faults   []string // those told

	systemHasTheme bool

	doc     *canvas.Document
	runs    *state.Runner
	adviser *state.Adviser
	play    *state.Player
	project *state.Project

	clerk     *files.Clerk
	recovery  *files.Recovery
	export    *files.Exporter
	bar       *frame.MenuBar
	stage     *frame.Stage
	inspector *inspector.Panel
	library   *library.Library
	results   *results.Panel
	studies   *studies.Panel
	timeline  *watch.Timeline
	table     *nodetable.Panel
	showing   showing
}

// assemble fills a window.
func assemble(application fyne.App, window fyne.Window, loop background.Loop) *parts {
	p := &parts{window: window, settings: &state.Settings{Store: application.Preferences()}}
	loop = loop.Guarded(p.fault)
	p.loop = loop
	p.doc, p.runs, p.play = canvas.NewDocument(model.New()), state.NewRunner(loop, p.settings.Live()), state.NewPlayer(loop)
	p.project, p.adviser = state.NewProject(loop, p.doc, p.runs), state.NewAdviser(loop, p.runs)
	p.stage, p.inspector = frame.NewStage(p.doc, p.runs, p.adviser, p.play), inspector.New(p.doc, window)
	p.bar = frame.NewMenuBar(window, p.flush)

	on, choose := window.Canvas(), files.NewChooser(window.Canvas(), p.settings.Store)
	p.clerk = &files.Clerk{On: on, Loop: loop, Project: p.project, Chooser: choose, Recent: &files.Recent{Settings: p.settings.Store}}
	p.recovery = files.NewRecovery(p.clerk)
	p.export = &files.Exporter{
		On: on, Loop: loop, Project: p.project, Runs: p.runs, Adviser: p.adviser, Chooser: choose,
		Notify: p.stage.View.Notify, Browse: application.OpenURL,
	}
	p.studies = studies.New(studies.Window{
		Loop: loop, Doc: p.doc, Runs: p.runs, Project: p.project, Chooser: choose,
		SaveChart: p.export.Chart, SaveStudy: p.export.Study, Notify: p.stage.View.Notify,
	})
	p.export.Studies, p.inspector.OnScenario = p.studies.Kept, p.showStudy(studies.Scenarios)
	p.inspector.OnRoster, p.export.Options = p.showRoster, p.showReportOptions
	p.library = library.New(on, loop, p.doc, p.settings.Store, p.stage.View.Notify)
	p.inspector.OnRepeat, p.inspector.OnSaveBlock = p.library.AskToRepeat, p.library.AskToSave
	p.stage.View.OnRepeat, p.stage.View.OnSaveBlock = p.library.AskToRepeat, p.library.AskToSave

	p.followSettings(application.Settings())
	window.SetPadded(false)
	window.SetContent(look.WithTips(p.layout()))
	p.followState()
	p.followUser()
	window.Resize(p.settings.Size())
	return p
}

func (p *parts) layout() fyne.CanvasObject {
	var middle *look.Split
	p.timeline = watch.NewTimeline(p.loop, p.runs, p.play)
	p.table = nodetable.New(p.doc, p.runs, p.goTo)
	p.table.OnKey = func(e *fyne.KeyEvent) { p.bar.TypedKey(e) }
	p.results = results.New(p.loop, p.runs, p.adviser, results.Actions{
		Run: p.run, Enlarge: func() { middle.Toggle() }, Turned: func() { middle.Refresh() }, SaveChart: p.export.Chart,
		Reveal: p.reveal, Mend: p.doc.Mend, Replay: p.stage.Replay, Try: p.try, Keep: p.keep,
		GoTo: p.goTo, Selected: func() []string { return p.doc.Selection().Nodes },
	}, results.ExtraTab{Title: "Studies", Content: p.studies}, results.ExtraTab{Title: "Timeline", Content: p.timeline}, results.ExtraTab{Title: "Table", Content: p.table})
	middle = look.NewSplit(look.BottomEdge, p.results.Content, p.showable(p.stage.View), p.resultsHeight)
	right := watch.Side(p.doc, p.play, p.inspector, p.exportGIF)
	work := look.NewSplit(look.RightEdge, look.Width(inspector.Width, right), middle, look.FixedExtent(inspector.Width))

	welcome := files.NewStartPage(p.clerk, p.newFromLog)
	p.project.Changed.Listen(func() {
		if welcome.Visible() != p.project.Blank() {
			look.HideTip(welcome) // What is hidden never hears that the pointer has left it.
		}
		look.SetShown(welcome, p.project.Blank())
		look.SetShown(work, !p.project.Blank())
	})
	target := dropTarget{p.stage.View, p.begin}
	left := frame.NewShelf(p.doc, p.runs, p.play, target, p.library.Shelf(target), &p.library.Changed, p.inspector.ShowSkills)
	body := look.NewSplit(look.LeftEdge, look.Width(frame.ShelfWidth*2/3, left), container.NewStack(work, welcome), look.FixedExtent(frame.ShelfWidth))
	p.showing.panels = []*look.Split{body, work, middle}

	transport := watch.Transport(p.doc, p.play, watch.Actions{PlayOrPause: p.playOrPause, Step: p.ifRunnable(p.play.Step)})
	top := frame.NewToolbar(p.doc, p.project, p.runs, transport, frame.ToolbarActions{
		Run: p.run, Report: p.ifRunnable(p.export.Report), SetLive: p.settings.SetLive,
	})
	return look.Headed(top, body)
}

// resultsHeight gives the studies and the table more room than the figures.
func (p *parts) resultsHeight(whole float32) float32 {
	if p.studies.Visible() || p.table.Visible() {
		return max(whole*0.6, min(whole*0.76, 520))
	}
	return max(272, whole*0.38)
}
