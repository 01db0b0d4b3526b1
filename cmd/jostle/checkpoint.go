package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/jostle/jostle/internal/draft"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/internal/stage"
)

// A checkpoint is what run saves, and resumes from. Its fields are a stored format.
type checkpoint struct {
	// gallery is the scene's name if it came from there. Its text is then used in place of the gallery's, which may have changed.
	gallery string
	text    []byte
	steps   int
	// progress is nil for a toy. Nothing touches one in a run, so it is brought there by stepping it.
	progress *stage.Progress
}

const checkpointSubject = "scene"

// A session is a scene that is being run.
type session struct {
	staged
	checkpoint
}

// begin builds a scene, and unless the path is empty, brings it to the checkpoint that is there.
func (r *reader) begin(ctx context.Context, scene, path string) (session, error) {
	return interruptible(ctx, func() (s session, err error) {
		file, err := r.readAloud(scene)
		if err != nil {
			return s, err
		}
		if s.text = file.Head().Text(); inGallery(scene) {
			s.gallery = scene
		}
		if path != "" {
			return s.resumed(file, path)
		}
		s.staged, err = build(file)
		return s, err
	})
}

func (s session) resumed(file scenefile.File, path string) (session, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return s, err
	}
	var saved checkpoint
	switch err = snapshot.Read(data, checkpointSubject, &saved); {
	case err != nil:
	case saved.gallery != "" && saved.gallery == s.gallery:
		file, err = scenefile.Parse(saved.gallery+".yaml", saved.text)
	case !bytes.Equal(saved.text, s.text):
		err = errors.New("this was saved from another scene, or the scene has been edited since")
	}
	if err == nil {
		s.staged, err = build(file)
	}
	if err == nil {
		err = s.resume(&saved)
	}
	if s.checkpoint = saved; err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// save writes a checkpoint, whole or not at all.
func (s *session) save(ctx context.Context, path string) error {
	s.checkpoint.progress = s.staged.progress()
	return draft.Write(ctx, path, func(f *os.File) error {
		_, err := f.Write(snapshot.Append(nil, checkpointSubject, &s.checkpoint))
		return err
	})
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
