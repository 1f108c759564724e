package state

// Signal tells its listeners of a change. The zero value is ready.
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
