package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

const preface = `// The public API, which later releases keep: see compatibility.md. Written by "go run -C .ci/api . -write".
// A field named _ stands for unexported ones, which "_ func()" says cannot be compared.
`

// record returns a module's API as Go declarations, with a line for each thing that can change.
// It refuses an API that could not be kept: one that shows a hidden type, or that has an interface
// which others can implement, and which so can never grow.
func record(m *apidiff.Module) (string, error) {
	text := preface
	var faults []error
	for _, p := range m.Packages {
		r := recorder{pkg: p, imports: map[string]bool{}}
		for _, name := range p.Scope().Names() {
			if r.subject = name; token.IsExported(name) {
				r.declare(p.Scope().Lookup(name))
			}
		}
		text += fmt.Sprintf("\npackage %s // import %q\n\n", p.Name(), p.Path())
		for _, path := range slices.Sorted(maps.Keys(r.imports)) {
			text += fmt.Sprintf("import %q\n", path)
		}
		text = strings.TrimRight(text, "\n") + "\n"
		if r.Len() > 0 {
			text += "\n" + r.String()
		}
		faults = append(faults, r.faults...)
	}
	return text, errors.Join(faults...)
}

// A recorder writes one package.
type recorder struct {
	bytes.Buffer
	pkg     *types.Package
	imports map[string]bool
	subject string
	faults  []error
}

func (r *recorder) line(format string, args ...any) { fmt.Fprintf(r, format+"\n", args...) }

func (r *recorder) refuse(format string, args ...any) {
	r.faults = append(r.faults, fmt.Errorf("%s.%s %s", r.pkg.Name(), r.subject, fmt.Sprintf(format, args...)))
}

var qualified = regexp.MustCompile(`([\w./-]+)\.(\w+)`)

// show returns a type as the package would write it.
func (r *recorder) show(t types.Type) string {
	for _, name := range qualified.FindAllStringSubmatch(types.TypeString(t, nil), -1) {
		if path := strings.TrimPrefix(name[1], "..."); strings.Trim(path, ".") != "" && (internal(path) || !token.IsExported(name[2])) {
			r.refuse("shows %s, which users cannot name", name[0])
		}
	}
	return types.TypeString(t, func(p *types.Package) string {
		if p == r.pkg {
			return ""
		}
		r.imports[p.Path()] = true
		return p.Name()
	})
}

func (r *recorder) signature(f types.Object) string {
	return f.Name() + strings.TrimPrefix(r.show(f.Type()), "func")
}

func (r *recorder) declare(o types.Object) {
	switch o := o.(type) {
	case *types.Const:
		value := o.Val().ExactString()
		if o.Val().Kind() == constant.Float && !strings.Contains(value, "x") {
			top, bottom := constant.Num(o.Val()), constant.Denom(o.Val())
			value = fmt.Sprintf("%s.0 / %s", top.ExactString(), bottom.ExactString())
		}
		if basic, ok := o.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
			r.line("const %s = %s", o.Name(), value)
		} else {
			r.line("const %s %s = %s", o.Name(), r.show(o.Type()), value)
		}
	case *types.Var:
		r.line("var %s %s", o.Name(), r.show(o.Type()))
	case *types.Func:
		if o.Signature().TypeParams() != nil {
			r.line("func %s {}", r.signature(o)) // Go wants a body for a generic one
		} else {
			r.line("func %s", r.signature(o))
		}
	case *types.TypeName:
		if alias, ok := o.Type().(*types.Alias); ok {
			r.line("type %s = %s", o.Name(), r.show(alias.Rhs()))
		} else {
			r.define(o.Type().(*types.Named))
		}
	}
}

func (r *recorder) define(t *types.Named) {
	name := t.Obj().Name()
	switch u := t.Underlying().(type) {
	case *types.Struct:
		r.line("type %s struct {", name)
		r.fields(u)
		r.line("}")
	case *types.Interface:
		if !slices.ContainsFunc(slices.Collect(u.Methods()), func(f *types.Func) bool { return !f.Exported() }) {
			r.refuse("is an interface that others can implement")
		}
		r.line("type %s %s", name, r.show(u))
		return
	default:
		r.line("type %s %s", name, r.show(u))
	}

	byValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		f := method.Obj()
		inherited := len(method.Index()) > 1 && t.Underlying().(*types.Struct).Field(method.Index()[0]).Exported()
		if inherited || !f.Exported() && !r.seals(f.Name()) {
			continue
		}
		receiver := name
		if byValue.Lookup(f.Pkg(), f.Name()) == nil {
			receiver = "*" + name
		}
		r.line("func (%s) %s", receiver, r.signature(f))
	}
}

func (r *recorder) fields(s *types.Struct) {
	hidden := ""
	for f := range s.Fields() {
		switch {
		case f.Exported() && f.Embedded():
			r.line("\t%s", r.show(f.Type()))
		case f.Exported():
			r.line("\t%s %s", f.Name(), r.show(f.Type()))
		case !types.Comparable(f.Type()):
			hidden = "func()"
		case hidden == "":
			hidden = "struct{}"
		}
	}
	if hidden != "" {
		r.line("\t_ %s", hidden)
	}
}

// seals reports whether one of the package's exported interfaces asks for a method.
func (r *recorder) seals(method string) bool {
	return slices.ContainsFunc(r.pkg.Scope().Names(), func(name string) bool {
		i, ok := r.pkg.Scope().Lookup(name).Type().Underlying().(*types.Interface)
		return ok && token.IsExported(name) && slices.ContainsFunc(slices.Collect(i.Methods()), func(f *types.Func) bool { return f.Name() == method })
	})
}
