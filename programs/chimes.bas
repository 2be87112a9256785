10 REM Chimes: three AY voices, the beeper and CIRCLE
20 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS : RANDOMIZE
30 DIM p(7): DIM n(7): DIM l(3): DIM w(3)
40 PRINT AT 1,10;"WIND CHIMES": PLOT 8,140: DRAW 239,0,-.2
50 FOR i=1 TO 7: READ n(i),k: LET p(i)=INT (110250/(261.63*2^(n(i)/12))+.5)
60 LET x=32*i-1: LET d=15-i: PLOT x,136: DRAW 0,-8
70 FOR y=6 TO 5+d: PRINT AT y,4*i-1; INK k; BRIGHT 0;"\ :\: ": NEXT y
80 CIRCLE INK k;x,119-8*d,4: BEEP .08,n(i): NEXT i
90 SOUND 7,56: LET v=1
100 REM Strike one; the other two fade
110 IF w(v) THEN LET i=w(v): LET k=-64: GO SUB 200
120 LET i=1+INT (RND*7): IF i=w(1) OR i=w(2) OR i=w(3) THEN GO TO 120
130 LET w(v)=i: LET l(v)=15: LET k=INT (p(i)/256)
140 SOUND 2*v-2,p(i)-256*k;2*v-1,k;7+v,15: LET k=64: GO SUB 200
150 FOR t=0 TO RND*4: FOR j=1 TO 3: LET l(j)=l(j)-(l(j)>0): SOUND 7+j,l(j): NEXT j: NEXT t
160 LET v=v+1-(3 AND v=3): GO TO 110
200 FOR a=22719+4*i TO 23167-28*i STEP 32: LET b=PEEK a+k: POKE a,b: POKE a+1,b: NEXT a: RETURN
300 REM Semitones above middle C, and inks
310 DATA 0,2,2,3,4,1,7,5,9,4,12,6,14,7
