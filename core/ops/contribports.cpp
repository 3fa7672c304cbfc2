#include "contribports.h"

#include <array>

namespace opmend {

std::span<const ContribPorts> contribPorts()
{
    static constexpr auto table = std::to_array<ContribPorts>({
        {"Attention", "input weights bias mask_index past attention_bias past_sequence_length",
         "output present"},
        {"AttnLSTM", "X W R B sequence_lens initial_h initial_c P QW MW V M memory_seq_lens AW",
         "Y Y_h Y_c"},
        {"BeamSearch",
         "input_ids max_length min_length num_beams num_return_sequences length_penalty "
         "repetition_penalty vocab_mask prefix_vocab_mask attention_mask decoder_input_ids "
         "logits_processor",
         "sequences sequences_scores scores"},
        {"BiasAdd", "X bias skip", "Y"},
        {"BiasDropout", "data bias residual ratio training_mode", "output mask"},
        {"BiasGelu", "A B", "C"},
        {"BiasSoftmax", "data bias", "output"},
        {"BiasSplitGelu", "X bias", "Y"},
        {"BifurcationDetector", "src_tokens cur_tokens prev_suffix_match_idx pred_tokens",
         "tokens suffix_match_idx"},
        {"BitmaskBiasDropout", "data bias residual ratio training_mode", "output mask"},
        {"BitmaskDropout", "data ratio training_mode", "output mask"},
        {"BranchwiseRMSNorm", "X scale", "Y"},
        {"CDist", "A B", "C"},
        {"CausalConvWithState", "input weight bias past_state",
         "output present_state state_update"},
        {"ComplexMul", "A B", "C"},
        {"ComplexMulConj", "A B", "C"},
        {"ConvStateReplay", "source_backing capture_backing destination_backing metadata",
         "destination_out"},
        {"ConvTransposeWithDynamicPads", "X W Pads B", "Y"},
        {"CropAndResize", "X rois batch_indices crop_size", "Y"},
        {"DecoderAttention",
         "query key q_weight kv_weight bias key_padding_mask key_cache value_cache static_kv "
         "use_past has_layer_state has_key_padding_mask",
         "output new_key_cache new_value_cache"},
        {"DecoderMaskedMultiHeadAttention",
         "query key value mask_index attention_bias past_key past_value past_sequence_length "
         "beam_width cache_indirection bias",
         "output present_key present_value qk"},
        {"DecoderMaskedSelfAttention",
         "input weights bias mask_index past attention_bias past_sequence_length beam_width "
         "cache_indirection",
         "output present"},
        {"DequantizeBFP", "x shape strides", "y"},
        {"DequantizeLinear", "x x_scale x_zero_point", "y"},
        {"DequantizeWithOrder", "input scale_input", "output"},
        {"DynamicQuantizeLSTM",
         "X W R B sequence_lens initial_h initial_c P W_scale W_zero_point R_scale R_zero_point",
         "Y Y_h Y_c"},
        {"DynamicQuantizeMatMul", "A B b_scale b_zero_point bias", "Y"},
        {"DynamicSparseAttention",
         "query key value past_key past_value auxiliary_key auxiliary_value selected_indices "
         "selected_counts seqlens_k total_sequence_length cos_cache sin_cache position_ids "
         "q_norm_weight k_norm_weight head_sink committed_length key_scale value_scale",
         "output present_key present_value validation_status"},
        {"DynamicTimeWarping", "input", "output"},
        {"EPContext", "inputs...", "outputs..."},
        {"EmbedLayerNormalization",
         "input_ids segment_ids word_embedding position_embedding segment_embedding gamma beta "
         "mask position_ids",
         "output mask_index embedding_sum"},
        {"EngramGate", "key query value key_norm_scale query_norm_scale conv_norm_scale",
         "output gated_value_normed"},
        {"ExpandDims", "X axis", "Y"},
        {"FastGelu", "X bias", "Y"},
        {"FusedConv", "X W B Z", "Y"},
        {"FusedGemm", "A B C", "Y"},
        {"FusedMatMul", "A B", "Y"},
        {"FusedMatMulActivation", "A B", "Y"},
        {"GatedAdd", "X Y gate gate_weight", "output"},
        {"GatedDeltaNet",
         "query key value cu_seqlens decay beta initial_state a_log dt_bias capture_count "
         "state_update_active",
         "output final_state state_update"},
        {"GatedDeltaNetStateReplay", "source_backing capsule_backing destination_backing metadata",
         "destination_out"},
        {"GatedRMSNorm", "X scale gate", "Y"},
        {"GatedRelativePositionBias",
         "query_layer query_bias rel_pos weight bias eco_a token_offset", "output"},
        {"GatherBlockQuantized", "data indices scales zero_points", "output"},
        {"GatherND", "data indices", "output"},
        {"GatherPacked", "data indices", "output"},
        {"Gelu", "X", "Y"},
        {"GemmFastGelu", "X W bias", "Y"},
        {"GemmFloat8", "A B C scaleA scaleB scaleY", "Y"},
        {"GemmaRotaryEmbedding", "emb q q_rot k k_rot", "output1 output2"},
        {"GreedySearch",
         "input_ids max_length min_length repetition_penalty vocab_mask prefix_vocab_mask "
         "attention_mask",
         "sequences"},
        {"GridSample", "X Grid", "Y"},
        {"GroupNorm", "X gamma beta", "Y"},
        {"GroupQueryAttention",
         "query key value past_key past_value seqlens_k total_sequence_length cos_cache sin_cache "
         "position_ids attention_bias head_sink k_scale v_scale q_norm_weight k_norm_weight "
         "query_seqlens",
         "output present_key present_value output_qk"},
        {"HyperConnectionLowRankMix",
         "streams norm_scale down_weight up_weight inject_weight prev_block_output prev_post_gate",
         "pre_output post_gate streams_out"},
        {"HyperConnectionPostMix", "streams block_output post_mix stream_mix", "output"},
        {"HyperConnectionPreMix", "streams pre_mix", "output"},
        {"Inverse", "X", "Y"},
        {"Irfft", "X", "Y"},
        {"IsAllFinite", "input...", "output"},
        {"LinearAttention", "query key value past_state decay beta", "output present_state"},
        {"LinearAttentionGate", "a dt_bias decay_scale b", "decay beta"},
        {"LongformerAttention", "input weight bias mask global_weight global_bias global",
         "output"},
        {"MRotaryEmbedding", "input position_ids cos_cache sin_cache", "output"},
        {"Mamba2Verify",
         "projection conv_state ssm_state conv_weight conv_bias dt_bias A_negative D norm_weight "
         "state_row",
         "Y conv_snapshots ssm_snapshots xbc readout"},
        {"MatMulBlockQuantizedFp4Weight", "A B weight_scale weight_scale_2 input_scale bias", "Y"},
        {"MatMulBlockQuantizedFp8Weight", "A B b_scale a_scale bias", "Y"},
        {"MatMulBnb4", "A B absmax", "Y"},
        {"MatMulFpQ4", "A B B_shape", "Y"},
        {"MatMulInteger16", "A B", "Y"},
        {"MatMulIntegerToFloat", "A B a_scale b_scale a_zero_point b_zero_point bias", "Y"},
        {"MatMulNBits", "A B scales zero_points g_idx bias", "Y"},
        {"MatMulNBitsMlp", "A skip norm_scale gate_B gate_scales gate_bias up_B up_scales up_bias",
         "Y input_skip_bias_sum"},
        {"MatMulNBitsQLoRA", "X W scales lora_A lora_A_scales lora_B lora_B_scales", "Y"},
        {"MatMulNBitsQkv",
         "A skip norm_scale q_B q_scales q_bias k_B k_scales k_bias v_B v_scales v_bias",
         "Q K V input_skip_bias_sum"},
        {"MatMulPacked", "A B global_scale", "Y"},
        {"MaxpoolWithMask", "X M", "Y"},
        {"MoE",
         "input router_probs fc1_experts_weights fc1_experts_bias fc2_experts_weights "
         "fc2_experts_bias fc3_experts_weights fc3_experts_bias",
         "output"},
        {"MoEGroupRouter", "logits expert_bias projection_weight",
         "router_probs selection_scores router_weights"},
        {"MoEPacked",
         "input router_probs gate_experts_weights up_experts_weights down_experts_weights "
         "router_weights",
         "output"},
        {"MulInteger", "A A_zero_point B B_zero_point", "C"},
        {"MultiHeadAttention",
         "query key value bias key_padding_mask attention_bias past_key past_value "
         "past_sequence_length cache_indirection",
         "output present_key present_value qk"},
        {"MurmurHash3", "X", "Y"},
        {"NGramHashMapping",
         "input_ids multipliers vocab_sizes past_ids head_offsets eos_token_id segment_ids",
         "hash_ids present_ids"},
        {"NGramRepeatBlock", "input_ids scores", "scores_out"},
        {"NhwcConv", "X W B", "Y"},
        {"NhwcFusedConv", "X W B Z", "Y"},
        {"NhwcMaxPool", "x", "y"},
        {"PackedAttention",
         "input weights bias token_offset cumulative_sequence_length attention_bias", "output"},
        {"PackedMultiHeadAttention",
         "query key value bias token_offset cumulative_sequence_length attention_bias", "output"},
        {"PackedSparseAttentionIndexer",
         "query key query_norm_weight key_norm_weight cos_cache sin_cache "
         "cumulative_sequence_lengths past_sequence_lengths gate position_bias head_weights "
         "position_ids past_key_state past_kv_buffer past_gate_buffer past_state_lengths "
         "state_update_capture_count state_update_active indexshare_mode merged_indices "
         "merged_counts merged_status",
         "selected_indices selected_counts present_key_state present_kv_buffer present_gate_buffer "
         "present_state_lengths state_update indexshare_status state_status"},
        {"PackedSparseAttentionIndexerMerge",
         "base_indices base_counts base_row_indices range_starts range_ends additional_indices "
         "additional_counts",
         "selected_indices selected_counts status"},
        {"Pad", "data pads value", "output"},
        {"PagedAttention",
         "query key value key_cache value_cache cumulative_sequence_length past_seqlens "
         "block_table cos_cache sin_cache slot_mapping head_sink q_norm_weight k_norm_weight "
         "k_scale v_scale attention_metadata",
         "output key_cache_out value_cache_out"},
        {"QAttention",
         "input weight bias input_scale weight_scale mask_index input_zero_point weight_zero_point "
         "past",
         "output present"},
        {"QEmbedLayerNormalization",
         "input_ids segment_ids word_embedding_quant position_embedding_quant segment_embedding "
         "gamma_quant beta_quant mask word_embedding_scale position_embedding_scale "
         "segment_embedding_scale gamma_scale beta_scale word_embedding_zero_point "
         "position_embedding_zero_point segment_embedding_zero_point gamma_zero_point "
         "beta_zero_point",
         "layernorm_out mask_index_out"},
        {"QGemm", "A a_scale a_zero_point B b_scale b_zero_point C y_scale y_zero_point", "Y"},
        {"QLinearAdd", "A A_scale A_zero_point B B_scale B_zero_point C_scale C_zero_point", "C"},
        {"QLinearAveragePool", "X x_scale x_zero_point y_scale y_zero_point", "Y"},
        {"QLinearConcat", "Y_scale Y_zero_point inputs...", "Y"},
        {"QLinearConv", "x x_scale x_zero_point w w_scale w_zero_point y_scale y_zero_point B",
         "y"},
        {"QLinearGlobalAveragePool", "X x_scale x_zero_point y_scale y_zero_point", "Y"},
        {"QLinearLeakyRelu", "X X_scale X_zero_point Y_scale Y_zero_point", "Y"},
        {"QLinearMul", "A A_scale A_zero_point B B_scale B_zero_point C_scale C_zero_point", "C"},
        {"QLinearReduceMean", "data data_scale data_zero_point reduced_scale reduced_zero_point",
         "reduced"},
        {"QLinearSigmoid", "X X_scale X_zero_point Y_scale Y_zero_point", "Y"},
        {"QLinearSoftmax", "X X_scale x_zero_point y_scale y_zero_point", "Y"},
        {"QLinearWhere",
         "condition X x_scale x_zero_point Y y_scale y_zero_point z_scale z_zero_point", "Z"},
        {"QMoE",
         "input router_probs fc1_experts_weights fc1_scales fc1_experts_bias fc2_experts_weights "
         "fc2_scales fc2_experts_bias fc3_experts_weights fc3_scales fc3_experts_bias "
         "fc1_zero_points fc2_zero_points fc3_zero_points router_weights fc1_global_scale "
         "fc2_global_scale fc1_act_scale fc2_act_scale fc1_act_block_scale fc2_act_block_scale",
         "output"},
        {"QOrderedAttention",
         "input scale_input scale_Q_gemm scale_K_gemm scale_V_gemm Q_weight K_weight V_weight "
         "scale_Q_weight scale_K_weight scale_V_weight Q_bias K_bias V_bias scale_QKT_gemm "
         "scale_QKT_softmax scale_values_gemm mask_index past attention_bias",
         "output"},
        {"QOrderedGelu", "X scale_X scale_Y", "Y"},
        {"QOrderedLayerNormalization", "X scale_X scale B scale_Y", "Y"},
        {"QOrderedLongformerAttention",
         "input scale_input weight scale_weight bias scale_bias scale_qkv_gemm mask global_weight "
         "scale_global_weight global_bias scale_global_gemm global scale_output",
         "output"},
        {"QOrderedMatMul", "A scale_A B scale_B scale_Y bias C scale_C", "Y"},
        {"QuantizeBFP", "x", "y shape strides"},
        {"QuantizeLinear", "x y_scale y_zero_point", "y"},
        {"QuantizeWithOrder", "input scale_input", "output"},
        {"QuickGelu", "X", "Y"},
        {"RMSNormRotary", "X scale position_ids cosine sine prefill_numerics", "Y normalized_fp32"},
        {"Range", "start limit delta", "Y"},
        {"ReduceSumInteger", "data", "reduced"},
        {"RelativePositionBias", "bias_table query_length key_length", "output"},
        {"RemovePadding", "input sequence_token_count",
         "output token_offset cumulated_seq_len max_seq_len"},
        {"RestorePadding", "input token_offset", "output"},
        {"Rfft", "X", "Y"},
        {"RotaryEmbedding", "input position_ids cos_cache sin_cache", "output"},
        {"RouterGateUpProj", "X W", "router activated"},
        {"SampleOp", "X", "Y"},
        {"Sampling",
         "input_ids max_length min_length repetition_penalty vocab_mask prefix_vocab_mask "
         "attention_mask presence_mask seed",
         "sequences filtered_logits"},
        {"ScaledSiLU", "X scale", "Y"},
        {"SimplifiedLayerNormalization", "X scale", "Y inv_std_var"},
        {"SkipGroupNorm", "X gamma beta skip bias", "Y S"},
        {"SkipLayerNormalization", "input skip gamma beta bias",
         "output mean inv_std_var input_skip_bias_sum"},
        {"SkipSimplifiedLayerNormalization", "input skip gamma bias",
         "output mean inv_std_var input_skip_bias_sum"},
        {"Snpe", "inputs...", "outputs..."},
        {"SparseAttention",
         "query key value past_key past_value block_row_indices block_col_indices "
         "total_sequence_length key_total_sequence_lengths cos_cache sin_cache",
         "output present_key present_value"},
        {"SparseAttentionIndexer",
         "query key query_norm_weight key_norm_weight cos_cache sin_cache mask past_key gate "
         "position_bias head_weights position_ids past_sequence_length past_proj_buffer",
         "selected_indices present_key present_proj_buffer"},
        {"SparsePagedAttention",
         "query key value key_cache value_cache cumulative_sequence_length past_seqlens "
         "block_table slot_mapping selected_indices selected_counts auxiliary_key auxiliary_value "
         "auxiliary_lengths cos_cache sin_cache head_sink q_norm_weight k_norm_weight k_scale "
         "v_scale attention_metadata",
         "output key_cache_out value_cache_out"},
        {"SparseToDenseMatMul", "A B", "Y"},
        {"SpeculativePrefixCommit", "next_tokens input_ids status ctl ctx_commit prefixes ptrs",
         "head_c updated_ctl updated_ctx_commit"},
        {"SwiGLU", "gate up", "output"},
        {"Tokenizer", "X", "Y"},
        {"TorchEmbedding", "weight indices padding_idx scale_grad_by_freq", "Y"},
        {"TransposeMatMul", "A B", "Y"},
        {"Trilu", "X k", "Y"},
        {"UnfoldTensor", "input", "output"},
        {"Unique", "x", "y idx counts"},
        {"VarlenCausalConvWithState",
         "input weight cumulative_sequence_length bias initial_state capture_count kernel_delta "
         "previous_mask",
         "output final_state state_update"},
        {"VarlenNGramHashMapping",
         "input_ids multipliers vocab_sizes cumulative_sequence_length past_ids head_offsets "
         "eos_token_id segment_ids past_segment_ids capture_count",
         "hash_ids present_ids present_segment_ids state_update"},
        {"WhisperBeamSearch",
         "input_ids max_length min_length num_beams num_return_sequences length_penalty "
         "repetition_penalty vocab_mask prefix_vocab_mask attention_mask decoder_input_ids "
         "logits_processor cross_qk_layer_head extra_decoding_ids temperature",
         "sequences sequences_scores scores cross_qk non_speech_probs"},
        {"WordConvEmbedding", "Sequence W B C", "Y"},
    });
    return table;
}

} // namespace opmend
