package model

// Check says why a time cannot be drawn from by itself, or returns nil. One
// that differs by type cannot. The error is [Problems].
func (t Time) Check() error {
	c := new(checker)
	c.at("").plainTime("time", &t)
	return c.errors.Err()
}
