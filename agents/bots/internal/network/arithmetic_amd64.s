#include "textflag.h"

// MARK shifts a bit into AX for each of eight inputs, which is set unless the input is 0.
#define MARK(at) VCMPPS $4, at(SI), Y15, Y8; VMOVMSKPS Y8, BX; SHLQ $8, AX; ORQ BX, AX

// TERM adds eight products to a sum.
#define TERM(at, sum) VMULPS at(DX)(BX*1), Y8, Y9; VADDPS Y9, sum, sum

// func addTileAVX2(sum, inputs *block, weights *tile)
TEXT ·addTileAVX2(SB), NOSPLIT, $0-24
	MOVQ   sum+0(FP), DI
	MOVQ   inputs+8(FP), SI
	MOVQ   weights+16(FP), DX
	VXORPS Y15, Y15, Y15
	XORQ   AX, AX
	MARK(224); MARK(192); MARK(160); MARK(128); MARK(96); MARK(64); MARK(32); MARK(0)
	TESTQ  AX, AX
	JZ     done

	VMOVUPS 0(DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS 64(DI), Y2
	VMOVUPS 96(DI), Y3
	VMOVUPS 128(DI), Y4
	VMOVUPS 160(DI), Y5
	VMOVUPS 192(DI), Y6
	VMOVUPS 224(DI), Y7

next:
	TZCNTQ       AX, BX
	VBROADCASTSS (SI)(BX*4), Y8
	SHLQ         $8, BX
	TERM(0, Y0); TERM(32, Y1); TERM(64, Y2); TERM(96, Y3); TERM(128, Y4); TERM(160, Y5); TERM(192, Y6); TERM(224, Y7)
	BLSRQ        AX, AX
	JNZ          next

	VMOVUPS Y0, 0(DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, 64(DI)
	VMOVUPS Y3, 96(DI)
	VMOVUPS Y4, 128(DI)
	VMOVUPS Y5, 160(DI)
	VMOVUPS Y6, 192(DI)
	VMOVUPS Y7, 224(DI)

done:
	VZEROUPPER
	RET

// ADD adds eight products to the numbers in memory.
#define ADD(at) VMULPS at(SI), Y0, Y1; VADDPS at(DI), Y1, Y1; VMOVUPS Y1, at(DI)

// func addAVX2(sum []float32, factor float32, vector []float32)
TEXT ·addAVX2(SB), NOSPLIT, $0-56
	MOVQ         sum_base+0(FP), DI
	MOVQ         sum_len+8(FP), CX
	VBROADCASTSS factor+24(FP), Y0
	MOVQ         vector_base+32(FP), SI

next:
	ADD(0); ADD(32); ADD(64); ADD(96); ADD(128); ADD(160); ADD(192); ADD(224)
	ADDQ $256, SI
	ADDQ $256, DI
	SUBQ $64, CX
	JG   next
	VZEROUPPER
	RET

// func rectifyAVX2(vector []float32)
TEXT ·rectifyAVX2(SB), NOSPLIT, $0-24
	MOVQ   vector_base+0(FP), DI
	MOVQ   vector_len+8(FP), CX
	VXORPS Y0, Y0, Y0

next:
	VPMAXSD (DI), Y0, Y1
	VMOVUPS Y1, (DI)
	ADDQ    $32, DI
	SUBQ    $8, CX
	JG      next
	VZEROUPPER
	RET

// func addLanesAVX2(sums *[lanes]float32, a, b []float32)
TEXT ·addLanesAVX2(SB), NOSPLIT, $0-56
	MOVQ    sums+0(FP), DI
	MOVQ    a_base+8(FP), SI
	MOVQ    a_len+16(FP), CX
	MOVQ    b_base+32(FP), DX
	VMOVUPS (DI), Y0

next:
	VMOVUPS (SI), Y1
	VMULPS  (DX), Y1, Y1
	VADDPS  Y1, Y0, Y0
	ADDQ    $32, SI
	ADDQ    $32, DX
	SUBQ    $8, CX
	JG      next
	VMOVUPS Y0, (DI)
	VZEROUPPER
	RET
