package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"sluice/internal/atomicfile"
	"sluice/internal/fault"
)

// grace is how long a command has to wind up after a signal. It may be unable
// to, as when it is writing to a pipe that nobody reads.
const grace = time.Second

// stopped is the error of a command that a signal ended.
type stopped struct{ signal syscall.Signal }

func (stopped) Error() string { return "stopped before the end" }

type action = func(*cobra.Command, []string) error

// supervised ends a command's context on Ctrl+C or SIGTERM, and sees to it that
// no half-written file is left however the command ends.
func supervised(run action) action {
	return func(cmd *cobra.Command, args []string) error {
		// Otherwise a closed pipe would kill the program before it could tidy up.
		signal.Ignore(syscall.SIGPIPE)
		signals := make(chan os.Signal, 1)
		for _, s := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
			if !signal.Ignored(s) { // as under nohup
				signal.Notify(signals, s)
			}
		}
		defer signal.Stop(signals)

		ctx, cancel := context.WithCancel(cmd.Context())
		defer cancel()
		cmd.SetContext(ctx)
		done := make(chan error, 1)
		// A panic would exit with 2, which blames the user.
		go func() { done <- fault.Try(func() error { return run(cmd, args) }) }()

		select {
		case err := <-done:
			return markFailure(err)
		case s := <-signals:
			cancel()
			select {
			case err := <-done:
				if err == nil { // it had all but finished
					return nil
				}
			case <-time.After(grace):
				atomicfile.DiscardAll()
			}
			return stopped{s.(syscall.Signal)}
		}
	}
}

func isClosedPipe(err error) bool {
	const errorBrokenPipe, errorNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, errorBrokenPipe) || errors.Is(err, errorNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}
