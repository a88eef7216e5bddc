"""The LaTeX commands that both quizgen and MathJax 2.7.9, with its AMS extensions, can read."""

_NAMES = """
And Bbb Bbbk Big Bigg Biggl Biggm Biggr Bigl Bigm Bigr Box Bumpeq Cap Cup Delta Diamond Doteq
Downarrow Finv Game Gamma Im Join Lambda Leftarrow Leftrightarrow Lleftarrow Longleftarrow
Longleftrightarrow Longrightarrow Lsh Omega Phi Pi Pr Psi Re Rightarrow Rrightarrow Rsh S Sigma
Subset Supset Theta Uparrow Updownarrow Upsilon Vdash Vert Vvdash Xi acute aleph alpha amalg angle
approx approxeq arccos arcsin arctan arg ast asymp atop backepsilon backprime backsim backsimeq
backslash bar barwedge because begin beta beth between bf big bigcap bigcirc bigcup bigg biggl biggm
biggr bigl bigm bigodot bigoplus bigotimes bigr bigsqcup bigstar bigtriangledown bigtriangleup
biguplus bigvee bigwedge binom blacklozenge blacksquare blacktriangle blacktriangledown
blacktriangleleft blacktriangleright bmod boldsymbol bot bowtie boxdot boxed boxminus boxplus
boxtimes brace brack breve bullet bumpeq cal cap cdot cdotp cdots check checkmark chi choose circ
circeq circlearrowleft circlearrowright circledR circledS circledast circledcirc circleddash
clubsuit colon complement cong coprod cos cosh cot coth csc cup curlyeqprec curlyeqsucc curlyvee
curlywedge curvearrowleft curvearrowright dagger daleth dashleftarrow dashrightarrow dashv dbinom
ddagger ddddot dddot ddot ddots deg delta det dfrac diagdown diagup diamond diamondsuit digamma dim
displaystyle div divideontimes dot doteq doteqdot dotplus dots doublebarwedge doublecap doublecup
downarrow downdownarrows downharpoonleft downharpoonright ell emptyset end enspace epsilon eqcirc
eqsim eqslantgtr eqslantless equiv eta eth exists exp fallingdotseq flat forall frac frak frown
gamma gcd ge geq geqq geqslant gets gg ggg gggtr gimel gnapprox gneq gneqq gnsim grave gt gtrapprox
gtrdot gtreqless gtreqqless gtrless gtrsim gvertneqq hat hbar heartsuit hline hom hookleftarrow
hookrightarrow hphantom hskip hslash hspace idotsint iff iiiint iiint iint imath impliedby implies
in inf infty injlim int intercal iota it jmath kappa ker kern lVert lambda land langle lbrace lbrack
lceil ldotp ldots le leadsto left leftarrow leftarrowtail leftharpoondown leftharpoonup
leftleftarrows leftrightarrow leftrightarrows leftrightharpoons leftrightsquigarrow leftthreetimes
leq leqq leqslant lessapprox lessdot lesseqgtr lesseqqgtr lessgtr lesssim lfloor lg lgroup lhd lim
liminf limits limsup ll llcorner lll llless lmoustache ln lnapprox lneq lneqq lnot lnsim log
longleftarrow longleftrightarrow longmapsto longrightarrow looparrowleft looparrowright lor lozenge
lrcorner lt ltimes lvert lvertneqq maltese mapsto mathbb mathbf mathbin mathcal mathclose mathfrak
mathinner mathit mathop mathopen mathord mathpunct mathrel mathring mathrm mathscr mathsf mathstrut
mathtt max measuredangle mho mid middle min mkern mod models mp mskip mspace mu multimap nLeftarrow
nLeftrightarrow nRightarrow nVDash nVdash nabla natural ncong ne nearrow neg negmedspace
negthickspace negthinspace neq nexists ngeq ngeqq ngeqslant ngtr ni nleftarrow nleftrightarrow nleq
nleqq nleqslant nless nmid nobreakspace nolimits not notin nparallel nprec npreceq nrightarrow nsim
nsubseteq nsubseteqq nsucc nsucceq nsupseteq nsupseteqq ntriangleleft ntrianglelefteq ntriangleright
ntrianglerighteq nu nvDash nvdash nwarrow odot oint omega omicron ominus operatorname oplus oslash
otimes over overbrace overleftarrow overleftrightarrow overline overparen overrightarrow overset
owns parallel partial perp phantom phi pi pitchfork pm pmod pod prec precapprox preccurlyeq preceq
precnapprox precneqq precnsim precsim prime prod projlim propto psi qquad quad rVert rangle rbrace
rbrack rceil restriction rfloor rgroup rhd rho right rightarrow rightarrowtail rightharpoondown
rightharpoonup rightleftarrows rightleftharpoons rightrightarrows rightsquigarrow rightthreetimes
risingdotseq rm rmoustache rtimes rvert scriptscriptstyle scriptstyle searrow sec setminus sf sharp
sigma sim simeq sin sinh smile space spadesuit sphericalangle sqcap sqcup sqrt sqsubset sqsubseteq
sqsupset sqsupseteq square stackrel star subset subseteq subseteqq subsetneq subsetneqq succ
succapprox succcurlyeq succeq succnapprox succneqq succnsim succsim sum sup supset supseteq
supseteqq supsetneq supsetneqq surd swarrow tan tanh tau tbinom textstyle tfrac therefore theta
thinspace tilde times to top triangle triangledown triangleleft trianglelefteq triangleq
triangleright trianglerighteq tt twoheadleftarrow twoheadrightarrow ulcorner underbrace
underleftarrow underleftrightarrow underline underparen underrightarrow underset unlhd unrhd uparrow
updownarrow upharpoonleft upharpoonright uplus upsilon upuparrows urcorner vDash varDelta varGamma
varLambda varOmega varPhi varPi varPsi varSigma varTheta varUpsilon varXi varepsilon varkappa
varnothing varphi varpi varrho varsigma varsubsetneq varsubsetneqq varsupsetneq varsupsetneqq
vartheta vartriangle vartriangleleft vartriangleright vdash vdots vec vee veebar vert vphantom wedge
widehat wp wr xi xleftarrow xrightarrow yen zeta
"""
COMMANDS = frozenset(_NAMES.split())
