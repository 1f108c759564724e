package kernel

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// The event list must agree with a sorted slice, over times of every scale,
// with ties, cancellations and looks ahead.
func TestEventListKeepsOrder(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		k := new(Kernel).Init()
		var plain []*Timer
		size, scale := 1<<random.IntN(14), 1+random.IntN(52)
		isEven := seed%2 == 0 // Which suits the calendar; the others soon need the wheel.
		for range 4000 + 3*size {
			switch deed := random.IntN(10); {
			case len(plain) < size && deed < 6:
				timer := &Timer{Label: Label{Rank: random.Int32N(3)}}
				bits := random.IntN(scale)
				if isEven {
					bits = scale - 1
				}
				k.Set(timer, k.Now()+Time(random.Int64N(1<<bits)))
				at, _ := slices.BinarySearchFunc(plain, timer, func(a, b *Timer) int {
					return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.Rank, b.Rank), -1)
				})
				plain = slices.Insert(plain, at, timer)
			case len(plain) == 0:
			case deed == 6:
				at := random.IntN(len(plain))
				k.Cancel(plain[at])
				plain = slices.Delete(plain, at, at+1)
			case k.Peek() != plain[0] || k.Due() != len(plain):
				t.Fatalf("seed %d: next is %+v of %d, want %+v of %d", seed, k.Peek(), k.Due(), plain[0], len(plain))
			case deed > 7:
				k.Fire(plain[0])
				plain = plain[1:]
			}
		}
	}
}

func TestTenTenthsAreOne(t *testing.T) {
	if sum := 10 * FromUnits(0.1); sum != Unit {
		t.Errorf("got %d", sum)
	}
}

func TestWorkPastTheLastMomentNeverEnds(t *testing.T) {
	k, p := new(Kernel).Init(), new(Process)
	k.Start(p)
	k.Work(p, FromUnits(1e100))
	if k.Peek() != nil || k.Due() != 0 || p.State() != Pending || k.Interrupt(p) != Never {
		t.Errorf("next %v, state %v", k.Peek(), p.State())
	}
}

func misuseOf(deed func()) (what string) {
	defer func() {
		if misuse, ok := recover().(*Misuse); ok {
			what = misuse.Error()
		}
	}()
	deed()
	return ""
}

func TestOnlyLegalTransitionsPass(t *testing.T) {
	for i, deed := range []struct {
		from, to State
		do       func(*Kernel, *Process)
	}{
		{NonExistent, Pending, func(k *Kernel, p *Process) { k.Activate(p, 0) }},
		{NonExistent, Active, (*Kernel).Start},
		{Active, Pending, func(k *Kernel, p *Process) { k.Work(p, 1) }},
		{Active, Blocked, (*Kernel).Block},
		{Active, Holding, (*Kernel).Suspend},
		{Active, NonExistent, (*Kernel).Finish},
		{Blocked, Active, (*Kernel).Unblock},
		{Blocked, Pending, func(k *Kernel, p *Process) { k.Resume(p, 0) }},
		{Pending, Blocked, func(k *Kernel, p *Process) { k.Interrupt(p) }},
		{Holding, Pending, func(k *Kernel, p *Process) { k.Reactivate(p, 0) }},
	} {
		for state := range Holding + 1 {
			p := &Process{state: state}
			refusal := misuseOf(func() { deed.do(new(Kernel).Init(), p) })
			if state == deed.from && (refusal != "" || p.State() != deed.to) {
				t.Errorf("deed %d from %v: %v %s", i, state, p.State(), refusal)
			}
			if state != deed.from && (!strings.Contains(refusal, "is "+state.String()) || p.State() != state) {
				t.Errorf("deed %d from %v: not refused: %q", i, state, refusal)
			}
		}
	}
}

func TestThePastIsRefused(t *testing.T) {
	k, p := new(Kernel).Init(), new(Process)
	k.Advance(2 * Unit)
	if got := misuseOf(func() { k.Activate(p, Unit) }); got != "at time 2: time 1 is in the past" || p.State() != NonExistent {
		t.Errorf("got %q, and the process is %v", got, p.State())
	}
}

// ward is a kernel whose requests are known by number.
type ward struct {
	Kernel
	requests []*Request
}

func (w *ward) ask(priority int, claims ...Claim) {
	p := &Process{Label: Label{ID: int32(len(w.requests))}}
	w.requests = append(w.requests, new(Request))
	w.Start(p)
	w.Ask(w.requests[p.ID], p, priority, claims...)
}

// grants lists those granted, each after any that it interrupted, such as "-0 2".
func (w *ward) grants() string {
	var log []string
	for granted, interrupted := w.Grant(); granted != nil; granted, interrupted = w.Grant() {
		for _, q := range interrupted {
			log = append(log, fmt.Sprint("-", q.Process().ID))
		}
		log = append(log, fmt.Sprint(granted.Process().ID))
	}
	return strings.Join(log, " ")
}

func (w *ward) expect(t *testing.T, want string) {
	t.Helper()
	if got := w.grants(); got != want {
		t.Errorf("granted %q, want %q", got, want)
	}
}

func newWard(units int, resources ...*Resource) *ward {
	w := new(ward)
	w.Init()
	for _, r := range resources {
		w.Resize(r, units)
	}
	return w
}

func TestWaitingForBedDoesNotHoldUpNurse(t *testing.T) {
	var bed, nurse Resource
	w := newWard(1, &bed, &nurse)
	w.ask(0, Claim{Resource: &bed, Units: 1})
	w.ask(0, Claim{Resource: &bed, Units: 1}, Claim{Resource: &nurse, Units: 1})
	w.ask(0, Claim{Resource: &nurse, Units: 1})
	w.expect(t, "0 2")
	w.EndService(w.requests[0])
	w.expect(t, "")
	w.EndService(w.requests[2])
	w.expect(t, "1")
}

func TestPreemptionTakesLeastUrgentAndLatest(t *testing.T) {
	staff := Resource{ByPriority: true, Preempt: true}
	w := newWard(4, &staff)
	one := Claim{Resource: &staff, Units: 1}
	w.ask(5, one)
	w.ask(5, one)
	w.ask(9, Claim{Resource: &staff, Units: 1, Keep: true})
	w.expect(t, "0 1 2")
	w.ask(3, one)
	w.expect(t, "3")
	w.ask(1, Claim{Resource: &staff, Units: 2})
	w.expect(t, "-1 -0 4")
	w.ask(5, one)
	w.EndService(w.requests[4])
	w.expect(t, "0 1") // With their old standing, ahead of 5.
}

func TestEqualsKeepTheirOrderBehindAnUrgentRequest(t *testing.T) {
	first, second := Resource{ByPriority: true}, Resource{ByPriority: true}
	w := newWard(3, &first, &second)
	w.ask(2, Claim{Resource: &second, Units: 2}, Claim{Resource: &first, Units: 1})
	w.ask(2, Claim{Resource: &second, Units: 3})
	w.ask(0, Claim{Resource: &first, Units: 2})
	w.expect(t, "2 0")
}
