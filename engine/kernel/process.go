package kernel

import "fmt"

// State is one of the five states of a process.
type State uint8

// The states.
const (
	NonExistent State = iota // not yet activated, or finished
	Pending                  // on the event list, due at its timestamp
	Active                   // executing now
	Blocked                  // waiting for something busy; it has no event
	Holding                  // suspended until another process reactivates it
)

// String is the state's name in lower case.
func (s State) String() string {
	return [...]string{"non-existent", "pending", "active", "blocked", "holding"}[s]
}

// Process is a timer with a state. The zero value is non-existent.
type Process Timer

// State is the process's present state.
func (p *Process) State() State { return p.state }

// Timestamp is when the process is, or last was, due.
func (p *Process) Timestamp() Time { return p.at }

// Activate makes a non-existent process pending.
func (k *Kernel) Activate(p *Process, at Time) { k.schedule(p, NonExistent, at) }

// Start activates a non-existent process and makes it active at once.
func (k *Kernel) Start(p *Process) {
	p.at = k.now
	if p.state != NonExistent || k.Observer != nil {
		k.startInSteps(p)
	}
	p.state = Active
}

func (k *Kernel) startInSteps(p *Process) {
	k.change(p, NonExistent, Pending)
	k.change(p, Pending, Active)
}

// Work makes an active process pending for a time.
func (k *Kernel) Work(p *Process, duration Time) { k.schedule(p, Active, k.now+duration) }

// Block makes an active process wait for something that is busy.
func (k *Kernel) Block(p *Process) { k.change(p, Active, Blocked) }

// Unblock makes a blocked process active at once.
func (k *Kernel) Unblock(p *Process) { k.change(p, Blocked, Active) }

// Resume makes a blocked process pending.
func (k *Kernel) Resume(p *Process, at Time) { k.schedule(p, Blocked, at) }

// Interrupt blocks a pending process, and returns the time that it had left.
func (k *Kernel) Interrupt(p *Process) Time {
	k.change(p, Pending, Blocked)
	k.Cancel((*Timer)(p))
	return p.at - k.now
}

// Suspend makes an active process hold.
func (k *Kernel) Suspend(p *Process) { k.change(p, Active, Holding) }

// Reactivate makes a holding process pending.
func (k *Kernel) Reactivate(p *Process, at Time) { k.schedule(p, Holding, at) }

// Finish ends an active process. Its record can then be used again.
func (k *Kernel) Finish(p *Process) { k.change(p, Active, NonExistent) }

// schedule has the usual case written out, since it is half of every event's cost in the kernel.
func (k *Kernel) schedule(p *Process, from State, at Time) {
	if p.state != from || k.Observer != nil || p.next != nil || at < k.now || at >= k.nearEnd {
		k.scheduleInSteps(p, from, at)
		return
	}
	p.state, p.at = Pending, at
	k.setNear((*Timer)(p))
}

func (k *Kernel) scheduleInSteps(p *Process, from State, at Time) {
	if at < k.now {
		k.refuseSet((*Timer)(p), at)
	}
	k.change(p, from, Pending)
	k.Set((*Timer)(p), at)
}

func (k *Kernel) change(p *Process, from, to State) {
	if p.state != from || k.Observer != nil {
		k.checkAndTell(p, from, to)
	}
	p.state = to
}

func (k *Kernel) checkAndTell(p *Process, from, to State) {
	if p.state != from {
		k.refuse(fmt.Sprintf("the process is %v, and this makes only a %v one %v", p.state, from, to))
	}
	k.Observer(p, from, to)
}
