package crew

import "time"

// Pacer does a task at once the first time, and from then on only at
// intervals, which double up to the longest.
type Pacer struct {
	Interval, Longest time.Duration
	due               time.Time
}

// Do does the task if it is due.
func (p *Pacer) Do(task func()) {
	start := time.Now()
	if start.Before(p.due) {
		return
	}
	task()
	p.due = time.Now().Add(max(p.Interval, 4*time.Since(start))) // A slow task takes at most a fifth of the time.
	p.Interval = min(2*p.Interval, p.Longest)
}
