package background_test

import (
	"context"
	"errors"
	"io"
	"log"
	"slices"
	"strings"
	"testing"

	"sluice/ui/internal/background"
	"sluice/ui/internal/uitest"
)

func TestOnlyTheNewestJobIsHeard(t *testing.T) {
	loop := uitest.NewLoop(t)
	worker := background.NewWorker(loop.Post)
	var heard []string
	common := 0 // jobs of one worker never overlap, so they may both use this
	begun := make(chan struct{})

	worker.Start(func(ctx context.Context, report background.Loop) error {
		close(begun)
		<-ctx.Done()
		common++
		report(func() { heard = append(heard, "old report") })
		return nil
	}, func(error) { heard = append(heard, "old end") })
	<-begun
	worker.Start(func(_ context.Context, report background.Loop) error {
		common *= 10
		report(func() { heard = append(heard, "new report") })
		return nil
	}, func(error) { heard = append(heard, "new end") })
	loop.Until(func() bool { return !worker.Busy() })

	if want := []string{"new report", "new end"}; !slices.Equal(heard, want) || common != 10 {
		t.Errorf("heard %q with common = %d, want %q and 10", heard, common, want)
	}
}

func TestAStoppedJobStillEnds(t *testing.T) {
	loop := uitest.NewLoop(t)
	worker := background.NewWorker(loop.Post)
	var got error
	worker.Start(func(ctx context.Context, _ background.Loop) error {
		<-ctx.Done()
		return ctx.Err()
	}, func(err error) { got = err })
	worker.Stop()
	loop.Until(func() bool { return !worker.Busy() })
	if !errors.Is(got, context.Canceled) {
		t.Errorf("got %v, want a cancellation", got)
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	loop := uitest.NewLoop(t)
	worker := background.NewWorker(loop.Post)
	var got error
	worker.Start(func(context.Context, background.Loop) error { panic("out of range") }, func(err error) { got = err })
	loop.Until(func() bool { return !worker.Busy() })
	if got == nil || !strings.Contains(got.Error(), "out of range") {
		t.Errorf("got %v, want the panic's text", got)
	}
}
