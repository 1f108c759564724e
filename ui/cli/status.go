package cli

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/spf13/cobra"

	"sluice/engine/model"
)

// The exit statuses. Past 128 they are the shell's: 128 and a signal's number.
const (
	statusOK       = 0
	statusFailed   = 1
	statusInvalid  = 2
	statusDeadlock = 3
	statusSignal   = 128
)

// errDeadlock ends a command that has written its results in full.
var errDeadlock = errors.New("a replication deadlocked, so the figures may mislead")

// usageError is a wrong command line that only the command itself can notice.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// failure is an error of a command that had begun. Any other is cobra's
// refusal of the command line.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func markFailure(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// report explains how a command ended, and returns its exit status.
func report(cmd *cobra.Command, err error) int {
	if err == nil {
		return statusOK
	}
	if isClosedPipe(err) {
		return statusSignal + int(syscall.SIGPIPE)
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "sluice:", printable(err.Error()))
	if stop, ok := errors.AsType[stopped](err); ok {
		return statusSignal + int(stop.signal)
	}
	switch {
	case is[usageError](err), !is[failure](err):
		fmt.Fprintf(cmd.ErrOrStderr(), "See '%s --help'.\n", cmd.CommandPath())
		return statusInvalid
	case is[model.Problems](err):
		return statusInvalid
	case errors.Is(err, errDeadlock):
		return statusDeadlock
	}
	return statusFailed
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
