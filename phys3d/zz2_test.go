package phys3d_test
import ("testing";"fmt";"os";"path/filepath";"math";"math/rand/v2"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d")
func sleepTime(w *World, bs ...Body) string { for s:=range Steps(w,25){ aw:=false; for _,b:=range bs {aw=aw||!b.Asleep()}; if !aw {return fmt.Sprintf("%.1f/%.4f",s,deepestOverlap(w))}}; 
 var worst Body; v:=-1.0; for _,b:=range bs {if x:=b.Velocity().Len();x>v {v,worst=x,b}}; return fmt.Sprintf("AWAKE(%.3f %v y=%.2f)",v,onlyPart(worst.Shape()).Form(),worst.Position().Y)}
func TestZSamples(t *testing.T){
 fs,_:=filepath.Glob("/work/shared/samples/meshes/*")
 for _,f:=range fs { r,_:=os.Open(f); m,_:=mesh.Read(r); m=mesh.Fit(m,1); h:=Hull(m.Points...); fmt.Print(filepath.Base(f),h.Err(),len(onlyPart(h).Mesh().Points),": ")
  for i:=range 6 { w:=newWorld(t,earth); if i%2==0 {addFloor(w)} else {w.AddBody(fieldOf(14,40,hollow),BodyDef{Kind:Static})}; fmt.Print(sleepTime(w,w.AddBody(h,BodyDef{Position:V(0,2,0),Rotation:Turn(V(1,2,float64(i)),float64(i))}))," ")}
  w:=newWorld(t,earth); addFloor(w); w.AddBody(Mesh(mesh.Fit(m,5)),BodyDef{Kind:Static}); fmt.Println("| on:",sleepTime(w,func()(bs []Body){bs=pour(w,1,14); for _,b:=range bs {b.SetPosition(b.Position().Add(V(0,2,1)))}; return}()...))
 }
}
func TestZPiles(t *testing.T){
 for _,k:=range []float64{1,0.1,0.03,10} { fmt.Print(k,": ")
 for seed:=range 8 { w:=newWorld(t,earth)
  if seed%4==3 { addFloor(w) } else {w.AddBody(fieldOf(14*k,14+20*(seed%4),func(x,z float64)float64{return k*hollow(x/k,z/k)}),BodyDef{Kind:Static})}
  random, kinds := rand.New(rand.NewPCG(uint64(seed), 0)), assorted(0.6*k); var things []Body
	for i := range 42 {
		axis := V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
		things = append(things, w.AddBody(kinds[i%len(kinds)].shape, BodyDef{
			Position: V(float64(i%4)-1.5, 2+float64(i/16), float64(i/4%4)-1.5).Scale(k), Rotation: Turn(axis, 6*random.Float64()),AngularVelocity: axis.Scale(1/math.Sqrt(k)), RollingResistance: 0.03,
		}))}
  fmt.Print(sleepTime(w,things...)," ")}
 fmt.Println()}
}
func TestZEnergy(t *testing.T){
 for _,gr:=range []specimen{{"floor",Box(200,2,200).At(V(0,-1,0))},{"field",fieldOf(20,40,hollow)},{"mesh",Mesh(sheetOf(20,40,hollow))}} { for _,mu:=range []float64{0,0.6} { fmt.Print(gr.name,mu,": ")
 for _,th:=range append(assorted(0.6),specimen{"coin",Cylinder(V(0,0,0),V(0,.03,0),.3)},specimen{"rod",Cylinder(V(0,0,0),V(0,1.5,0),.03)},specimen{"plate",Box(1,.02,1)}) { var rise,pen,under float64; 
  for seed:=range 4 { random:=rand.New(rand.NewPCG(uint64(seed),3)); w:=newWorld(t,Config{Gravity:V(0,-g,0),NoSleep:true,Friction:Some(mu)}); w.AddBody(gr.shape,BodyDef{Kind:Static})
   axis := V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
   b:=w.AddBody(th.shape,BodyDef{Position:V(3,3,1),Rotation:Turn(axis,6*random.Float64()),AngularVelocity:axis.Scale(3)})
   lo:=energy(b); for range Steps(w,6){ e:=energy(b); lo=min(lo,e); rise=max(rise,e-lo); pen=max(pen,deepestOverlap(w)); c:=b.Center(); if gr.name!="floor"&&max(math.Abs(c.X),math.Abs(c.Z))<10&&c.Y<hollow(c.X,c.Z)-.1||c.Y< -1{under++} } }
  fmt.Printf("%s %.2f/%.3f",th.name[:3],rise,pen); if under>0 {fmt.Print(" UNDER")}; fmt.Print("  ")}
 fmt.Println()}}
}
func TestZOverlap(t *testing.T){ k:=0.1
 for seed:=range 12 { w:=newWorld(t,earth); w.AddBody(fieldOf(14*k,20,func(x,z float64)float64{return k*hollow(x/k,z/k)}),BodyDef{Kind:Static})
  random, kinds := rand.New(rand.NewPCG(uint64(seed), 0)), assorted(0.6*k); var things []Body
	for i := range 42 {
		axis := V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
		things = append(things, w.AddBody(kinds[i%len(kinds)].shape, BodyDef{UserData:kinds[i%len(kinds)].name,
			Position: V(float64(i%4)-1.5, 2+float64(i/16), float64(i/4%4)-1.5).Scale(k), Rotation: Turn(axis, 6*random.Float64()),AngularVelocity: axis.Scale(1/math.Sqrt(k)), RollingResistance: 0.03,
		}))}
  sleepTime(w,things...); for _,c:=range w.AppendContacts(nil){ if c.Depth>.002 {fmt.Println(c.A.Body().UserData(),c.B.Body().UserData(),c.Depth)}}}
}
func TestZDeep(t *testing.T){ s:=Cylinder(V(0,0,0),V(0,.03,0),.3)
  for seed:=range 4 { random:=rand.New(rand.NewPCG(uint64(seed),3)); w:=newWorld(t,Config{Gravity:V(0,-g,0),NoSleep:true,Friction:Some(0)}); addFloor(w)
   axis := V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
   b:=w.AddBody(s,BodyDef{Position:V(3,3,1),Rotation:Turn(axis,6*random.Float64()),AngularVelocity:axis.Scale(3)}); var l []string
   for range Steps(w,3){ l=append(l,fmt.Sprintf("low %.3f axis %.2f v %.1f w %.1f\n",s.Bounds(b.Pose()).Min.Y,b.Rotation().Rotate(V(0,1,0)),b.Velocity().Y,b.AngularVelocity())); if deepestOverlap(w)>.03 {fmt.Println(l[len(l)-3:]);break}}}
}
