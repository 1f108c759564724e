// Package signal tells the panels that the state they show has changed.
package signal

// Signal is a list of listeners, for the main goroutine. The zero value is ready.
type Signal struct{ listeners []func() }

// Listen calls f now and after every change.
func (s *Signal) Listen(f func()) {
	s.listeners = append(s.listeners, f)
	f()
}

// Emit calls the listeners in the order in which they were added.
func (s *Signal) Emit() {
	for _, f := range s.listeners {
		f()
	}
}
