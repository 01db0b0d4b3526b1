module github.com/jostle/jostle/internal/kernel/gen

go 1.26.0
