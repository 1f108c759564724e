package persist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"sluice/engine/model"
	"sluice/persist/internal/diff"
	"sluice/persist/internal/store"
)

// How many versions a project keeps. Those with a name are never dropped.
const (
	MaxVersions      = 20 // with no name, the current one included
	MaxNamedVersions = 50

	// maxVersionBytes drops the unnamed versions of a huge model sooner.
	maxVersionBytes = 128 << 20
)

// Version is the model as it was at one save.
type Version struct{ record, picture store.Record }

// Saved is when the version was first saved.
func (v Version) Saved() time.Time { return v.record.Saved }

// Name is what the user called the version, or empty.
func (v Version) Name() string { return v.record.Name }

// Model returns a fresh copy of the version's model. To restore the version,
// make that the project's model and save.
func (v Version) Model() (*model.Model, error) {
	m, err := decodeModel(v.record)
	if err == nil {
		restorePicture(m, v.picture)
	}
	return m, err
}

// NameVersion names Versions[i], so that it is kept for good, or with an empty
// name lets it go. The name reaches the file at the next save.
func (p *Project) NameVersion(i int, name string) error {
	versions := slices.Clone(p.Versions)
	versions[i].record.Name = strings.TrimSpace(name)
	named := 0
	for _, v := range versions {
		if v.Name() != "" {
			named++
		}
	}
	if named > MaxNamedVersions && versions[i].Name() != "" {
		return fmt.Errorf("a project keeps at most %d named versions: clear the name of another first", MaxNamedVersions)
	}
	p.Versions = versions
	return nil
}

// Changes lists in plain words how one model differs from another, such as
// "Tellers: capacity 3 → 4". It is empty only if they are equal.
func Changes(before, after *model.Model) []string { return diff.Models(before, after) }

func newVersion(m *model.Model, saved time.Time) (Version, error) {
	m, picture, pictureErr := pictureApart(m)
	r, err := encodeModel("", m)
	r.Saved, r.Picture = saved.UTC().Truncate(time.Second), picture.Key
	return Version{r, picture}, cmp.Or(pictureErr, err)
}

// withVersion puts newest first, unless the same model is first already.
func withVersion(versions []Version, newest Version) []Version {
	if len(versions) > 0 && versions[0].record.SameContent(newest.record) && versions[0].picture.Key == newest.picture.Key {
		return versions
	}
	return trimmed(append([]Version{newest}, versions...))
}

// trimmed drops the oldest of the versions with no name.
func trimmed(versions []Version) []Version {
	count, size := 0, 0
	return slices.DeleteFunc(versions, func(v Version) bool {
		if v.Name() != "" {
			return false
		}
		count, size = count+1, size+v.record.Size()
		return count > MaxVersions || size > maxVersionBytes
	})
}

// merge adds to ours the versions, and the names, that only theirs has.
func merge(ours, theirs []Version) []Version {
	ours = slices.Clone(ours)
	parted := slices.IndexFunc(theirs, func(v Version) bool { return slices.ContainsFunc(ours, v.is) })
	var added []Version
	for age, v := range theirs {
		if i := slices.IndexFunc(ours, v.is); i >= 0 {
			ours[i].record.Name = cmp.Or(ours[i].Name(), v.Name())
		} else if parted < 0 || age < parted {
			added = append(added, v)
		} else {
			ours = append(ours, v) // so old that ours had dropped it
		}
	}
	return trimmed(append(added, ours...))
}

func (v Version) is(other Version) bool {
	return v.Saved().Equal(other.Saved()) && v.record.SameContent(other.record)
}
