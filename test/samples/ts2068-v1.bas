#autostart 10
  10 REM \* a sample
  20 DEF FN h(x)=x*.5
  30 PRINT AT 1,2;"\{16}\{2}\a\::\ '`";FN h(a)
  40 SOUND 8,0: PAUSE 0\{14}\{0}\{0}\{50}\{0}\{0}
  50 REM last
#hidden 8000000000 7f7fffffff
#variables 610000050000
