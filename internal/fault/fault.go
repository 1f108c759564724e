// Package fault keeps a bug in one task from ending the whole program.
package fault

import (
	"fmt"
	"log"
	"runtime/debug"
)

// Catch calls do. If that panics, it logs where, and returns an error for the user.
func Catch(do func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic: %v\n%s", cause, debug.Stack())
			err = fmt.Errorf("a fault in Sluice, not in your model: %v", cause)
		}
	}()
	do()
	return nil
}

// Try is [Catch] for a task that can also fail.
func Try(do func() error) (err error) {
	if crash := Catch(func() { err = do() }); crash != nil {
		return crash
	}
	return err
}
