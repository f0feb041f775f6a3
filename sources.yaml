# Where each source comes from, and the sha256 of every file that we keep.
# Local folders are tried first, then each address in turn. docs/data.md gives the terms of use.

goemotions:
  addresses:
    - url: https://raw.githubusercontent.com/google-research/google-research/db336cdca06c1bed170c672c20f00a1559e6242b/goemotions/data/
      only: [train.tsv, dev.tsv, test.tsv, emotions.txt]
    - url: https://raw.githubusercontent.com/google-research/google-research/7c35f3f048c1bbf1416bf12491e4a2e528f2f988/goemotions/data/
  files:
    dev.tsv: 575489c079c9de1097062a01738f998590d6b7ead66dd1c9fd1d2ba01fd8bc62
    ekman_mapping.json: d6b1fea382917c1685c42e1324a0344106be9390f52a3850ce032656d103a328
    emotions.txt: 45c3ef86782d2a4d7fedcd6d8c111aa0d0e94720689bd164fac94fefb4495a89
    test.tsv: 0587b2dd8b27b97352adbfc3fb083d46005c8946657fdc2b1ca8b1cc7f1f8be4
    train.tsv: 1c254a142be5c00e80d819b9ae1bbd36d94b2eeb8f4b1271846508d57e57d9c5

dailydialog:
  addresses:
    - url: https://aclanthology.org/attachments/I17-1099.Datasets.zip
      inside: EMNLP_dataset/
    - url: https://raw.githubusercontent.com/Ls-Dai/Deep-Reinforcement-Learning-for-Dialogue-Generation-in-PyTorch/bae51b16e3e8c0ce4ffd70b75ecfc40fbeb8e7ee/data/
  files:
    test.zip: 5f9526a5ce4b8af4ca237aa3ff38cbf03becbc596c70b0974d7f5f9af2ea0615
    train.zip: 6191257f8250da0e045bfd1d017645e15b2358df975ec4c5c431a5a1f99662a4
    validation.zip: f068cf7526a56ab5f26e99b74ce9edbc2766f7b060a3c6cef035920b0dd28153

empatheticdialogues:
  addresses:
    - url: https://raw.githubusercontent.com/anuradha1992/EmpatheticIntents/0f7e51ac3796d5cd595c688489de2fea22c75041/datasets/empatheticdialogues_unannotated/
  files:
    afraid.csv: 06080d5b306d592882a91a95f960b7828b3003818e17743bb82bce83ef399e17
    angry.csv: 25a1f9de3162ea943e8689451538390126ee93ad5ab564682a7c9ce1ab0afc66
    annoyed.csv: 2779f95f59b21d172a4774f9ebdf28f87383e5cb4409befbe9d0098d092047e6
    anticipating.csv: a2f95c6e49e74c0f6a2d014953f91cbf44241221678313d0bb53b5fe685dc7b3
    anxious.csv: d42f359477ec224d9fea0b2e17b019f41687f70452ce4ff179a52f66d00db8bf
    apprehensive.csv: c567ad430d4f56b085421cdfc76fb37571204dbca1783d3ed01af3bd88180eeb
    ashamed.csv: 3b47e3932130e6d2f6b1eee2e16f6d5c1a18733ba0b9595baffc0ce2a6bfca7f
    caring.csv: 2cc33c58e9eeb8b67427a7a30eb776d39173be3cd1ed1e41dd5ebf616ba08235
    confident.csv: 06625c6c804fbbb73d23f97a0aaf9d46f46a82f2ea5a33d6917cdb2f594b9f94
    content.csv: 5c04dd1f64544944e9a5ec9b570c5cbe4206f95c6727d4e51bb6f5e999fd7f80
    devastated.csv: 64ec7edb36022d5e70ff1ae4a2d28e66e390f5dd9288be1f75bbd89550a8ebb7
    disappointed.csv: 422ee6368ec8e480c735c58ea26a3fcf066e8cbb34b4c32470510541bad50d95
    disgusted.csv: 710ef4b36fab842c2e6eff64e8ef722f3408abdeb48de0361e28f8eda617a13d
    embarrassed.csv: cbf0188d5bc2d332dd6408cf747d5c633e9769c95c14862e73f0dfdb17d0e98f
    excited.csv: d71d4c0a1c3bcaf2aee2d96c28c5d3f704edeb32f9ace94d5f6f1ba747707f85
    faithful.csv: 66204da2473386d358e62790bc944f4082cf5567491be160f6fe75e494ce9bf3
    furious.csv: 30e28d9105a4b59efc16e77002a0b84f6e10d4726d1bacfcce169ccf3e50365c
    grateful.csv: b107345ac5030242f3b0ec1732e70c56b61b1af600a70e95ef0e7052c9aa9561
    guilty.csv: ef7a38c30cd7b4b1d505ef383ef4e7e18b413028dc44516b7fa694699f59a0bc
    hopeful.csv: 9c0fa35f2e81ff576f3ee612e0662bc0468d1b54bd7afa905d17df00aef0b210
    impressed.csv: 68ad014b6bcb02a7c56af1734826bf1efd2b5e50562042457fce5d28ee2df24f
    jealous.csv: 52bc33aaa3ecf2da58c9af76248bb6cdfee67db5aff60f4ab3c045db317d98f3
    joyful.csv: 1285bd8cdffc362b173e0cc22e60f44fc9be68fa52fa2e7cfa539f38089a4a0f
    lonely.csv: 333a6cd062c4d5b6f08445a3a5e331fb0025852608f1c3b84435cd6d0db271aa
    nostalgic.csv: 8296b30382ad017abc4809b47ce7db2b9cbc9573a8f416658b525b78e5f243a0
    prepared.csv: b7967c34882e39ed21c30992a088e6700e657213e5ad8a504d0c91fe370ebf47
    proud.csv: 3b5e8f960a763ae49b5411e7bde0db63bec0339f3b5cd433fa12ef84b538303b
    sad.csv: 395f3b99ea33ffc448303ad766ecb19a101dc17021ddb31c79a5f3d54c5bbed3
    sentimental.csv: e27411a9d6e36aa24488f8f33a7d878c1b8f97c3a7116cf2851f4c3b12a55879
    surprised.csv: 712f858679f4d55c01319b4099486771d5d445b9fa4bbff865eb9b70ca0ad525
    terrified.csv: 99c58269885eee00048123e5cf053584921b9f3695436042085288a9ad818f85
    trusting.csv: fcc122d621b23ea30d1eaa4c2bc5dbbe9180e889a59bdc1969b3435770cedb74

wassa2022:
  addresses:
    - url: https://raw.githubusercontent.com/athrvkk/EACL-WASSA-2021-Empathy-Distress/0627ba8ce20fe142c7a9a50c478104e5f4bb1284/dataset/test/
      only: [gold_standard_test_EMO.tsv]
    - url: https://raw.githubusercontent.com/shenbinqian/WASSA_SharedTask/8b0f4a67501d831e5faec431b3d9c9c04194eff4/data/
      only:
        - goldstandard_dev_2022.tsv
        - messages_dev_features_ready_for_WS_2022.tsv
        - messages_test_features_ready_for_WS_2022.tsv
        - messages_train_ready_for_WS.tsv
  files:
    gold_standard_test_EMO.tsv: 642b4a42d9922f92632f19b55d93df5c4b1f372a731905296201b7559b67ff93
    goldstandard_dev_2022.tsv: e52c27be3c85ab20f8a3670013c7f788042edea10143803e586c6b43a33b7eef
    messages_dev_features_ready_for_WS_2022.tsv: 31600817aaf7077f94bac1acc462b97760204b007e45b77fc9ef0006b29e1202
    messages_test_features_ready_for_WS_2022.tsv: b5858a51ae37035610d9c0ddf764085e15df05ffe97e9980014fb3d6e48356ce
    messages_train_ready_for_WS.tsv: 19ddcea4511efe302e900b4d803317bb5a881a45ffc58342d7113af22c2f69da

nrc_eil:
  addresses:
    - url: https://saifmohammad.com/WebDocs/Lexicons/NRC-Emotion-Intensity-Lexicon.zip
      inside: NRC-Emotion-Intensity-Lexicon/
  files:
    NRC-Emotion-Intensity-Lexicon-v1.txt: lexicon

meld:
  addresses:
    - url: https://raw.githubusercontent.com/declare-lab/MELD/2d2011b409d3ca2d7e94460cd007d434b1d0a102/data/MELD/
  files:
    dev_sent_emo.csv: 2e89c6f8aa182d6f62f8c6331aece905ac7273ca4999660bfb5213e1d0370c1c
    test_sent_emo.csv: 8d37103938f7067600839fe29d5a114a6cd1bcdafb75bec101e06464c5006888

tweeteval:
  addresses:
    - url: https://raw.githubusercontent.com/cardiffnlp/tweeteval/4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66/datasets/emotion/
  files:
    mapping.txt: 656dea85d149716af96206ca19bec0d94e9dc6de3f5079f5c7c2a241ec76cadb
    test_labels.txt: 245072348c711961785be6d395997f97cf7fcda3effeae7805664171dc75f913
    test_text.txt: 7e1070f5d3e3fcece5bc73680bff9981e90d8f7b2f1009bfe7a01d059d1c6091
    val_labels.txt: 313730630160b7e0a6b4235b800c76683f4aeeb72d094eb69646630cd5cfe338
    val_text.txt: e2e30c86b8cbb97944d6543aedc06eace3bb275cb2f381aba787b838b4f23ca5

xed:
  addresses:
    - url: https://raw.githubusercontent.com/Helsinki-NLP/XED/76666d251f147cf518071bef4f8415dab6b96115/AnnotatedData/
  files:
    en-annotated.tsv: 26ac0254fbdb8b09cf2b00d44041d9084ece31bd200ae7c0e0662fbd8b037d98

# en_core_web_lg: the tagger and the default vectors. The hashes are those of conda-forge's build.
spacy:
  addresses:
    - url: https://github.com/explosion/spacy-models/releases/download/en_core_web_lg-3.8.0/en_core_web_lg-3.8.0-py3-none-any.whl
      inside: en_core_web_lg/en_core_web_lg-3.8.0/
    - conda_forge: spacy-model-en_core_web_lg=3.8.0
      inside: en_core_web_lg/en_core_web_lg-3.8.0/
  files:
    attribute_ruler/patterns: f8b97f7ebef9b8536bba5f0fc1e73af6183563e96e2325bcbb021b8c6dbc6683
    config.cfg: 24b1b17065a74a6a3f999dd9c722f5532dc6bb5994b6a7ba5aa4f2ce09d434cc
    lemmatizer/lookups/lookups.bin: eb64f40c0f8396d1762730c0ddf4dad2a52d138f5a389f71a1a1d088173b7737
    meta.json: d9e57747ff70912e91b6dd05268d8880cb5c5c224789a7f996fb4537e4d12ee4
    parser/cfg: e2a240ef01f95e58f5dd4c9d6e90d61f597b8d998966570d3009dd81e8879780
    parser/model: adbf43164ed1e7e67f882cdf23283cfd768c0c0ba432fff6ef52a8ce1f7b7634
    parser/moves: ec41318c32eb7f9e4d8f050b2e8466ee67954d2d3455c1aec73abf46c82dd67f
    tagger/cfg: d484c3d9391f37bf9c727aa2eb4c477a24cb103020f95e52dc37842818b50118
    tagger/model: 0626a4af15ead7b95c82f83109a77ac8abb74ed9027497f727606c25b2a5b0ad
    tok2vec/cfg: f8a5a26e3056eb6fb06deeb3dbccfd88ae74900200c98c70b5966bbb7ec9d4de
    tok2vec/model: af68f93539570b27bcf32bdaa881f28b0b4f94ca0e697dd2a912de76897f9f40
    tokenizer: b014e8bba4958b120af2d0c1c63eabb7c00379f2bacaf10df7c5325efd2ea467
    vocab/key2row: c8163b927a234a675074bb38ce62c17a57182998dc83fb9275d35500559a582a
    vocab/lookups.bin: fce9c883c56165f29573cc938c2a1c9d417ac61bd8f56b671dd5f7996de70682
    vocab/strings.json: efd814b36290d2513b683c924571d9e3b25bf6c60bb89c13cb8c3436d2cb6cfa
    vocab/vectors: dd82f972c4fca3d440c505cdd94c88efdded56457cc86851d584b751f7dea673
    vocab/vectors.cfg: ff4359091952c8cd16f1f0482f5770fb82d1707368d5cca3c46aa501f552e3c5

fasttext:
  addresses:
    - url: https://dl.fbaipublicfiles.com/fasttext/vectors-english/wiki-news-300d-1M.vec.zip
      inside: ""
      sha256: bdeb85f44892c505953e3654183e9cb0d792ee51be0992460593e27198d746f8
  files:
    wiki-news-300d-1M.vec: word_vectors

ewe_published:
  addresses:
    - url: https://www.dropbox.com/s/5egqnbktbfxp2im/ewe_uni.txt.zip?dl=1
      inside: ""
  files:
    ewe_uni.txt: word_vectors

# Rebuilt from the base vectors and GoEmotions, so there is nothing to fetch.
ewe_rebuilt:
  files: {}
