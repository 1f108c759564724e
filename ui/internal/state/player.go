package state

import (
	"context"
	"time"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/ui/internal/background"
)

// Playback is what the panels show.
type Playback struct {
	Frame
	Watching, Playing bool
	Replication       int
	Time              float64 // where the slider is; the Frame catches up with it
	Speed             float64
	Failure           error // why watching ended, if not by Close
}

// Player plays one replication. The simulation runs in the background, where a
// long seek stalls nothing; the window sees only the [Frame] that each move ends with.
type Player struct {
	Changed Signal

	worker   *background.Worker
	state    Playback
	model    *model.Model
	reel     *reel
	followed int64 // an entity's number, or 0
	steps    int   // asked for and not yet begun
	still    bool  // the frame is one, and the simulation is elsewhere

	speedChosen bool // by the user; until then each watching starts at the model's pace
}

// NewPlayer returns a player that is not watching.
func NewPlayer(loop background.Loop) *Player {
	p := &Player{worker: background.NewWorker(loop)}
	p.Load(model.New())
	return p
}

// State is the player's news at this moment.
func (p *Player) State() Playback { return p.state }

// Busy reports whether a frame is on its way.
func (p *Player) Busy() bool { return p.worker.Busy() }

// Load stops watching and takes another project's model.
func (p *Player) Load(m *model.Model) {
	p.model = m
	p.state.Speed, p.speedChosen, p.state.Replication = speedFor(m), false, 1
	p.Close()
}

// Edit follows a change to the model: the same moment of the new model is shown.
func (p *Player) Edit(m *model.Model) {
	old := p.model
	p.model = m
	if !p.state.Watching || m == old || m.Behaviour() == p.reel.behaviour {
		return
	}
	if m.Check().Err() != nil {
		p.Close()
		return
	}
	moment := p.state.Time * old.TimeUnit.Seconds() / m.TimeUnit.Seconds()
	p.open(min(p.state.Replication, m.Run.Replications))
	p.Seek(moment)
}

// Close stops watching.
func (p *Player) Close() {
	p.worker.Abandon()
	p.putAway()
	p.followed, p.steps = 0, 0
	p.state = Playback{Speed: p.state.Speed, Replication: p.state.Replication}
	p.Changed.Emit()
}

// Play starts the clock: from the beginning if it has reached the end.
func (p *Player) Play() {
	p.state.Playing = true
	if p.state.Snapshot != nil && p.state.Time >= p.state.End {
		p.state.Time = 0
	}
	p.Seek(p.state.Time)
}

// Pause stops the clock.
func (p *Player) Pause() {
	p.state.Playing = false
	p.Changed.Emit()
}

// SetSpeed sets how much faster than real time the clock runs.
func (p *Player) SetSpeed(speed float64) {
	p.state.Speed, p.speedChosen = speed, true
	p.Changed.Emit()
}

// Tick moves a playing clock on by some real time. While a frame is still on its
// way the clock waits, so a heavy model plays more slowly than asked.
func (p *Player) Tick(elapsed time.Duration) {
	if !p.state.Playing || p.Busy() {
		return
	}
	p.Seek(p.state.Time + elapsed.Seconds()*p.state.Speed/p.model.TimeUnit.Seconds())
}

// Show pauses at a moment of a replication.
func (p *Player) Show(replication int, moment float64) {
	p.state.Playing = false
	if p.followed = 0; !p.state.Watching || replication != p.state.Replication {
		p.open(replication)
	}
	p.Seek(moment)
}

// Seek goes to a moment, earlier or later.
func (p *Player) Seek(moment float64) {
	p.state.Time = moment
	p.move(func(ctx context.Context, w *study.Watcher, end float64) error {
		return w.Seek(ctx, min(moment, end))
	})
	p.Changed.Emit()
}

// Scrub is Seek for a slider, to which a moment nearby will do. In a long run it shows a still, if it has one.
func (p *Player) Scrub(moment float64) {
	var still *result.Snapshot
	if p.state.Snapshot != nil && p.followed == 0 {
		still = p.reel.stills.near(moment)
	}
	if still == nil {
		p.Seek(moment)
		return
	}
	p.worker.Abandon()
	p.state.Frame, p.state.Time, p.still, p.steps = Frame{Snapshot: still, End: p.state.End}, still.Time, true, 0
	p.Changed.Emit()
}

// Step pauses and runs one event.
func (p *Player) Step() {
	p.state.Playing = false
	p.steps++
	p.catchUp()
	p.Changed.Emit()
}

// Follow puts an entity's story in every frame; 0 follows nobody.
func (p *Player) Follow(entity int64) {
	if p.state.Watching {
		p.followed = entity
		p.catchUp()
	}
}

// catchUp does what was asked while the last frame was on its way.
func (p *Player) catchUp() {
	steps := p.steps
	if p.Busy() || steps == 0 && p.followed == p.state.Followed {
		return
	}
	still, moment := p.still, p.state.Time
	p.move(func(ctx context.Context, w *study.Watcher, _ float64) (err error) {
		if still {
			err = w.Seek(ctx, moment)
		}
		for i := 0; i < steps && err == nil; i++ {
			err = w.Step()
		}
		return err
	})
}

func (p *Player) open(replication int) {
	if !p.state.Watching && !p.speedChosen {
		p.state.Speed = speedFor(p.model)
	}
	p.putAway()
	p.reel = newReel(p.model, replication)
	p.followed = 0
	p.state.Frame = Frame{End: p.state.End}
	p.state.Watching, p.state.Replication, p.state.Failure = true, replication, nil
}

func (p *Player) putAway() {
	if p.reel != nil {
		p.reel.close()
	}
	p.reel, p.still = nil, false
}

func (p *Player) move(how movement) {
	if !p.state.Watching {
		p.open(min(p.state.Replication, p.model.Run.Replications))
	}
	reel, followed := p.reel, p.followed
	p.steps = 0
	var frame Frame
	p.worker.Start(func(ctx context.Context, _ background.Loop) (err error) {
		frame, err = reel.wind(ctx, how, followed)
		return err
	}, func(err error) { p.arrive(frame, err) })
}

func (p *Player) arrive(frame Frame, err error) {
	if err != nil {
		p.state.Failure = err
		p.Changed.Emit()
		p.Close()
		return
	}
	p.state.Frame, p.state.Time, p.still = frame, frame.Snapshot.Time, false
	if p.state.Time >= frame.End {
		p.state.Playing = false
	}
	p.catchUp()
	p.Changed.Emit()
}
