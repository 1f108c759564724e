package persist

import (
	"bytes"
	"errors"
	"fmt"

	"sluice/engine/model"
	"sluice/internal/memory"
)

// errNoRoom is for a sound file that this machine cannot hold. It is no damage.
var errNoRoom = errors.New("there is too little memory")

// readModel refuses a model whose lists would use up the memory, which would end the program.
func readModel(text []byte) (*model.Model, error) {
	if err := checkRoom(text, memory.Room()); err != nil {
		return nil, err
	}
	return model.Decode(text)
}

func checkRoom(text []byte, room int64) error {
	// A number takes 8 bytes in the model, and again in each variant and plan that is running.
	const bytesPerValue = 6 * 8
	if need := int64(bytes.Count(text, []byte(",")))*bytesPerValue + int64(len(text)); need > room {
		return fmt.Errorf("%w: its values need about %d MB, and there is room here for %d MB; shorten its lists of times, or allow more memory",
			errNoRoom, need>>20, room>>20)
	}
	return nil
}

// unreadable calls a part of a project damaged, unless it is only too large.
func unreadable(part string, err error) error {
	if errors.Is(err, errNoRoom) {
		return fmt.Errorf("cannot be opened, because %w", err)
	}
	return fmt.Errorf("%w: its %s cannot be read: %s", ErrDamaged, part, err.Error())
}
