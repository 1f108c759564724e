package persist

import (
	"fmt"
	"strings"
	"testing"
)

func TestSavingTheSameModelAddsNoVersion(t *testing.T) {
	path, _ := savedBank(t, 2)
	p := open(t, path)
	p.Result = bankResult(9)
	must(t, Save(path, p))
	if got := modelNames(t, open(t, path)); got != "Bank 2, Bank 1" {
		t.Errorf("the versions are %s", got)
	}
}

func TestVersionsAreBoundedAndNamedOnesStay(t *testing.T) {
	path, p := savedBank(t, 2)
	must(t, p.NameVersion(1, " As built "))
	size := 0
	for edition := 3; edition <= 2*MaxVersions; edition++ {
		p.Model = bank(edition)
		must(t, Save(path, p))
		if edition == MaxVersions+1 {
			size = len(read(t, path))
		}
	}
	p = open(t, path)
	oldest := p.Versions[len(p.Versions)-1]
	if names := modelNames(t, p); len(p.Versions) != MaxVersions+1 || oldest.Name() != "As built" ||
		!strings.HasPrefix(names, "Bank 40, Bank 39") || !strings.HasSuffix(names, "Bank 21, Bank 1") {
		t.Errorf("the versions are %s, and the oldest is called %q", names, oldest.Name())
	}
	if now := len(read(t, path)); now > size*11/10 {
		t.Errorf("the file grew from %d to %d bytes", size, now)
	}
}

func TestRestoringLosesNothing(t *testing.T) {
	path, p := savedBank(t, 2)
	var err error
	p.Model, err = p.Versions[1].Model()
	must(t, err)
	must(t, Save(path, p))
	if got := modelNames(t, open(t, path)); got != "Bank 1, Bank 2, Bank 1" {
		t.Errorf("the versions are %s", got)
	}
}

func TestOverwritingKeepsTheirVersionsAndNames(t *testing.T) {
	path, ours := savedBank(t, 2)
	theirs := open(t, path)
	must(t, theirs.NameVersion(1, "As built"))
	for _, edition := range []int{3, 4} {
		theirs.Model = bank(edition)
		must(t, Save(path, theirs))
	}
	ours.Model = bank(5)
	must(t, Overwrite(path, ours))
	p := open(t, path)
	if got := modelNames(t, p); got != "Bank 5, Bank 4, Bank 3, Bank 2, Bank 1" || p.Versions[4].Name() != "As built" {
		t.Errorf("the versions are %s", got)
	}
}

func TestNamedVersionsAreLimited(t *testing.T) {
	_, p := savedBank(t, 1)
	for i := range MaxNamedVersions {
		must(t, p.NameVersion(0, fmt.Sprint(i)))
		p.Versions = append([]Version{{}}, p.Versions...)
	}
	wantError(t, p.NameVersion(0, "one more"), "at most 50")
	must(t, p.NameVersion(1, ""))
	must(t, p.NameVersion(0, "one more"))
}
