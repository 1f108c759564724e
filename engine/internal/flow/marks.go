package flow

import "sluice/engine/kernel"

// marks are the moments at which the figures need attention. They are not
// events: each is passed just before the first event at or after it.
type marks struct {
	next     kernel.Time // the earliest, or the horizon of a run that stops there
	warm     bool
	recorder *recorder // nil unless the replication is charted
	causes   causes

	steadySince, folded kernel.Time // the last event or fold; the last fold of the areas
}

func (s *Sim) startMarks() {
	if s.number <= s.plan.Charting.Replications {
		s.marks.recorder = newRecorder(s.plan)
	}
	s.marks.causes = newCauses(s)
}

// passMarks attends to the marks up to a moment before which no event is due.
func (s *Sim) passMarks(upTo kernel.Time) {
	m, p := &s.marks, s.plan
	m.steadySince = s.Now()
	for {
		m.next = m.causes.next
		if !m.warm {
			m.next = min(m.next, p.warmup)
		}
		if m.recorder != nil {
			m.next = min(m.next, m.recorder.next())
		}
		if m.next > upTo {
			break
		}
		s.Advance(m.next)
		s.passMark()
	}
	if upTo >= m.folded+foldEvery {
		s.Advance(upTo)
		s.advanceTallies()
	}
	if m.next = min(m.next, m.folded+foldEvery); !p.drains {
		m.next = min(m.next, p.horizon)
	}
}

func (s *Sim) passMark() {
	m, now := &s.marks, s.Now()
	warming := !m.warm && now == s.plan.warmup
	if r := m.recorder; r != nil && (warming || now == r.next()) {
		r.read(s)
	}
	if warming {
		m.warm = true
		s.resetTallies()
		if m.recorder != nil {
			m.recorder.startWindow(now, s.plan.horizon)
		}
	}
	if now == m.causes.next {
		m.causes.sample(s)
	}
}
