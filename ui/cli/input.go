package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/persist"
)

// projectFlags opens the project or model that a command is given.
type projectFlags struct{ salvage bool }

func (f *projectFlags) register(cmd *cobra.Command) {
	cmd.ValidArgsFunction = completeModelFile
	cmd.Flags().SortFlags = false
	cmd.Flags().BoolVar(&f.salvage, "salvage", false, "if the project is damaged, use its newest whole version")
}

func (f *projectFlags) open(cmd *cobra.Command, path string) (*persist.Project, error) {
	p, damage := persist.Open(path)
	if !errors.Is(damage, persist.ErrDamaged) {
		return p, damage
	}
	p, note, err := persist.Salvage(path)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w\n%w", damage, err)
	case !f.salvage:
		return nil, fmt.Errorf("%w\nAdd --salvage to use what is left. %s", damage, note)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "sluice: %v. %s\n", damage, note)
	return p, nil
}

// modelFlags loads a model to run, with the command line's overrides.
type modelFlags struct {
	project        projectFlags
	seed           uint64
	replications   int
	warmup, length string
	set            []string
	workers        int
}

func (f *modelFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	wholeFlag(cmd, &f.seed, "seed", "seed the random numbers with `N`")
	wholeFlag(cmd, &f.replications, "replications", "run `N` replications")
	flags.StringVar(&f.warmup, "warmup", "", "leave the first `T` out of the figures, as in 60 or 1h")
	flags.StringVar(&f.length, "length", "", "measure for `T` after the warm-up")
	flags.StringArrayVar(&f.set, "set", nil, "override any value, as `ID.FIELD=VALUE`, or a parameter as ID=VALUE; repeatable")
	wholeFlag(cmd, &f.workers, "workers", "run `N` replications at a time (default: one for each core)")
	f.project.register(cmd)
}

// load returns a model that can run.
func (f *modelFlags) load(cmd *cobra.Command, path string) (*model.Model, error) {
	p, err := f.project.open(cmd, path)
	if err != nil {
		return nil, err
	}
	if err := f.override(cmd, p.Model); err != nil {
		return nil, err
	}
	if err := p.Model.Check().Err(); err != nil {
		return nil, fmt.Errorf("%s cannot run:\n%w", path, err)
	}
	return p.Model, nil
}

// cutChange divides PATH=VALUE. In PATH+=1 and PATH*=0.9 the sign belongs to the value.
func cutChange(text string) (path, value string, found bool) {
	path, value, found = strings.Cut(text, "=")
	if bare := strings.TrimRight(path, "+*"); len(bare) == len(path)-1 {
		return bare, text[len(bare):], found
	}
	return path, value, found
}

func (f *modelFlags) override(cmd *cobra.Command, m *model.Model) (err error) {
	var changes []model.Change
	for _, setting := range f.set {
		path, value, found := cutChange(setting)
		if !found {
			return usagef("--set %s: give ID.FIELD=VALUE, as in tellers.capacity=4", setting)
		}
		changes = append(changes, model.Change{Path: strings.TrimSpace(path), Value: value})
	}
	if err := m.Apply(changes...); err != nil {
		return usagef("--set: %w", err)
	}
	given := cmd.Flags().Changed
	if given("seed") {
		m.Run.Seed = f.seed
	}
	if given("replications") {
		m.Run.Replications = f.replications
	}
	if given("warmup") {
		if m.Run.Warmup, err = phrase.ParseTime(f.warmup, m.TimeUnit); err != nil {
			return usagef("--warmup: %w", err)
		}
	}
	if given("length") {
		m.Run.Length = new(float64)
		if *m.Run.Length, err = phrase.ParseTime(f.length, m.TimeUnit); err != nil {
			return usagef("--length: %w", err)
		}
	}
	return nil
}
