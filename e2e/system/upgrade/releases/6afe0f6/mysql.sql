CREATE DATABASE `prod_custom` /*!40100 DEFAULT CHARACTER SET latin1 */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_custom`;

CREATE DATABASE `prod_mysql_defaults_yhe5t3hliv` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_defaults_yhe5t3hliv`;
CREATE TABLE `orders` (
  `item` text
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `orders` VALUES ('rope');

CREATE DATABASE `prod_mysql_deleted_mtxhhuf86b` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_deleted_mtxhhuf86b`;

CREATE DATABASE `prod_mysql_ending_overlap_b3z5j2xa6h` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_ending_overlap_b3z5j2xa6h`;

CREATE DATABASE `prod_mysql_orphan_b8kdsajogj` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_orphan_b8kdsajogj`;

CREATE DATABASE `prod_mysql_orphaned_f9z1dcy2i5` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_orphaned_f9z1dcy2i5`;

CREATE DATABASE `prod_mysql_overlap_2ori6deasf` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_overlap_2ori6deasf`;

CREATE DATABASE `prod_mysql_retained_awv1h9dhi2` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_retained_awv1h9dhi2`;
CREATE TABLE `orders` (
  `item` text
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `orders` VALUES ('rope');

CREATE DATABASE `prod_mysql_staged_told_yfpw02tjbe` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_staged_told_yfpw02tjbe`;

CREATE DATABASE `prod_mysql_staged_untold_ckd2sc4qap` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_staged_untold_ckd2sc4qap`;

CREATE DATABASE `prod_mysql_team_523a51uvwh` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_ai_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `prod_mysql_team_523a51uvwh`;
CREATE TABLE `orders` (
  `item` text
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
INSERT INTO `orders` VALUES ('rope');

CREATE DATABASE `windlass` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_unicode_ci */ /*!80016 DEFAULT ENCRYPTION='N' */;
USE `windlass`;
CREATE TABLE `claims` (
  `kind` enum('schema','user') COLLATE utf8mb4_general_ci NOT NULL,
  `name` varchar(64) COLLATE utf8mb4_general_ci NOT NULL,
  `owner` varchar(400) COLLATE utf8mb4_general_ci NOT NULL COMMENT 'installation/namespace/name',
  `state` enum('pending','active') COLLATE utf8mb4_general_ci NOT NULL DEFAULT 'active',
  `seals` varchar(255) COLLATE utf8mb4_general_ci NOT NULL DEFAULT '',
  PRIMARY KEY (`kind`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `claims` VALUES ('schema', 'prod_custom', 'prod/mysql/custom', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_defaults_yhe5t3hliv', 'prod/mysql/defaults', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_deleted_mtxhhuf86b', 'prod/mysql/deleted', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_ending_overlap_b3z5j2xa6h', 'prod/mysql/ending-overlap', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_orphaned_f9z1dcy2i5', 'prod/mysql/orphaned', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_orphan_b8kdsajogj', 'prod/mysql/orphan', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_overlap_2ori6deasf', 'prod/mysql/overlap', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_retained_awv1h9dhi2', 'prod/mysql/retained', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_staged_told_yfpw02tjbe', 'prod/mysql/staged-told', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_staged_untold_ckd2sc4qap', 'prod/mysql/staged-untold', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_team_523a51uvwh', 'prod/mysql/team', 'active', '');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_custom_x91n6nomhr', 'prod/mysql/custom', 'active', '733cd524b4c6b6491ee6c6ab3c14a37e9b7595d88b525004cd85d2ef5c5fee0b');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_defaults_yhe5t3hliv', 'prod/mysql/defaults', 'active', '0048ce0f9f5340eadae3c75cb649bb8b14754c09a88e5bb137828c1747d1be04');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_deleted_mtxhhuf86b', 'prod/mysql/deleted', 'active', '565491e4060e799774356651b27efd3dc7e73517f7d697374750c794f2ba018c');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_ending_ove_b3z5j2xa6h', 'prod/mysql/ending-overlap', 'active', 'fede0064f73c2850aed1debc4e4476a86f4e498319f5d3245f42223832078321 6c23714560bf8573a5b10214e0d98bf785f61339a025478e369c64b145c50040');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_migrations_rfbuhvnibz', 'prod/mysql/team', 'active', '136e875332ebc059200eb8dc3d86d2790eb4359bdf5f6594d7be4228331f6a6c ec658a883bfa2dad6a411581a9e5b5b4769118bd2212944d31db3dc296e11911');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_orphaned_f9z1dcy2i5', 'prod/mysql/orphaned', 'active', 'a7c45f2a767e7160172bf96ecc377fd8d11cc1ebbb61e1b8508a2221d9ab413a');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_orphan_b8kdsajogj', 'prod/mysql/orphan', 'active', 'ed3315486722ded117f5ca70c6971958d1d7d5df5fb096d4f57e4cb8758973d8');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_overlap_2ori6deasf', 'prod/mysql/overlap', 'active', 'cad2800f37b0921a91edb0957eee95b2bcbdb551712c9e394922f954b3be84f3 01c976e02650d11d5b8af44a1d0e9bce02c28d593f35fce96db3bab81b84e824');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_reports_or_jr4kz1dbil', 'prod/mysql/orphan', 'active', 'd34cc220b10c377204450fc13f41077f49aa3af60af92d62d854b45ffb12b0b5');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_reports_or_o6msxtqio2', 'prod/mysql/orphaned', 'active', 'b86107fcaba83ef8fba4f0ec4e58ca9243633f6d19292a2c4acac7df4dd65b55');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_reports_te_idv4s2xlr8', 'prod/mysql/team', 'active', 'e9180eaa8a72b648b0ed4af999b4b935caf8cb2c4bc44e1c45305a5a3a0412a0 507c3219a55d5de859dae5290bce020529f44854966a3176bb5e7f53d3adb86c');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_retained_awv1h9dhi2', 'prod/mysql/retained', 'active', 'shut-out');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_staged_tol_yfpw02tjbe', 'prod/mysql/staged-told', 'active', '937bba5457f98bde0d235d66c3e9f85e4af363bcdebdbc2b9f2a5b18aba5013b 0d3a12dd34b1fe13a03bf20a4dc9090d6895cb2e2140a6cd1fd549a440a8e366');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_staged_unt_ckd2sc4qap', 'prod/mysql/staged-untold', 'active', '5ba63527c6f51978da7f9bbceb607b6f566a47cb0354411986407269d6ee98ae');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_team_523a51uvwh', 'prod/mysql/team', 'active', '6eaa7f088a6f782eec9d3224294553f2e9eb2e67481a6cf2917eaa77ec0578eb 1156f307916b3f4f4d2ed074b8b6f51b880551c9216123068ca0ad8315c263c8');
CREATE TABLE `server` (
  `only_row` enum('yes') COLLATE utf8mb4_general_ci NOT NULL DEFAULT 'yes',
  `id` varchar(64) COLLATE utf8mb4_general_ci NOT NULL,
  PRIMARY KEY (`only_row`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `server` VALUES ('yes', '3094f759-2202-4914-8bca-93547ad023be');

CREATE USER `prod_mysql_custom_x91n6nomhr`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041240B2577532D59076A7B216E65612E5B2C5A25326845416A354E3463397673685332636C53386C784F695645784B70432E5A596135705944383568464D513030 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT SELECT, INSERT, CREATE ON `prod\_custom`.* TO `prod_mysql_custom_x91n6nomhr`@`%`;

CREATE USER `prod_mysql_defaults_yhe5t3hliv`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x2441243030412440465C2E4C466C71312A2B6F226971080C4D226E543242504165434D68764447364D57714843613734544C33675A6649666D4D6A572F366949784E42365236 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_defaults\_yhe5t3hliv`.* TO `prod_mysql_defaults_yhe5t3hliv`@`%`;

CREATE USER `prod_mysql_deleted_mtxhhuf86b`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041245C43313414157C5F1C646C225903695F28774221574C696D47707A746A4C77505A394E454E5A346A49554141623269794B69314D4F6549486E426641777435 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_deleted\_mtxhhuf86b`.* TO `prod_mysql_deleted_mtxhhuf86b`@`%`;

CREATE USER `prod_mysql_ending_ove_b3z5j2xa6h`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041240B6C436D1E5D2348500B67085C4D6233156B25124F434F2F582E49773432702E45434A567937504D586A5A38797A64392E7A7636396F3148684A4164333434 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_ending\_overlap\_b3z5j2xa6h`.* TO `prod_mysql_ending_ove_b3z5j2xa6h`@`%`;
UPDATE mysql.user SET user_attributes = '{\"additional_password\": \"$A$00A$\\u0015\\u0001\\u001d*]>S?G\\rHV\\\\\\u001bX\\u001f]PxobUCL8VkrqT3lZSWwAXH2.b1U0K5MIkzg6CcYGpaXUO8\"}' WHERE user = 'prod_mysql_ending_ove_b3z5j2xa6h';

CREATE USER `prod_mysql_migrations_rfbuhvnibz`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x24412430304124076418652F6161314B710130395606353F7D274D317A364530486458434C73676C42785A724C4971687A796241646B6D577431566E415547564D695A307437 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_team\_523a51uvwh`.* TO `prod_mysql_migrations_rfbuhvnibz`@`%`;
UPDATE mysql.user SET user_attributes = '{\"additional_password\": \"$A$00A$-@i*[XW\\u0015\\n)r\\u0002\\u0006\\u000b\\beT\\u000e\\rx2tL6gqTRC0q0YON.iAKgbrZmiuG6JakrWKcOZAgq7A\"}' WHERE user = 'prod_mysql_migrations_rfbuhvnibz';

CREATE USER `prod_mysql_orphan_b8kdsajogj`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x24412430304124397006181A3F5B0228531F714879216834587E614E4E582F687961736F462F5174673459504C674F5274535135394C5933697545705977302E774C68686D2E REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_orphan\_b8kdsajogj`.* TO `prod_mysql_orphan_b8kdsajogj`@`%`;

CREATE USER `prod_mysql_orphaned_f9z1dcy2i5`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041247F3037023E2A5F346D1D1C223907637E3A48720E6F47357262454F737868506A456F4C466C684E534F55495354797A4543625841785A6F392E677A4254372E REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_orphaned\_f9z1dcy2i5`.* TO `prod_mysql_orphaned_f9z1dcy2i5`@`%`;

CREATE USER `prod_mysql_overlap_2ori6deasf`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041241172260821316942554E6F291F203E56611405214852396767344A75334E442F4163464A50346632356E7A694551476B4C375A5933424C774530575A682E39 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_overlap\_2ori6deasf`.* TO `prod_mysql_overlap_2ori6deasf`@`%`;
UPDATE mysql.user SET user_attributes = '{\"additional_password\": \"$A$00A$[\\u0017=\\u0011\\u0010D%\\u0005|Z>5\\u001c<S\\u0019xl(zYnMIuSYvZ8Qcm5aynsQCzzG8Xlq7M4mh3sNT3H7fw.9\"}' WHERE user = 'prod_mysql_overlap_2ori6deasf';

CREATE USER `prod_mysql_reports_or_jr4kz1dbil`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x2441243030412401075B3A7E4F0C21203B0F115108746C0F653A2C61357333534E4252574F426D6F7934786B4B5142694E793239662F704E6842557A6D697174643772395635 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_orphan\_b8kdsajogj`.* TO `prod_mysql_reports_or_jr4kz1dbil`@`%`;

CREATE USER `prod_mysql_reports_or_o6msxtqio2`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041245A724B13287E6A574025732A5E1A301851012A164A516B434879345876303453493667464C773139386C673175587232306C516F6853397A634F6F707A5333 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_orphaned\_f9z1dcy2i5`.* TO `prod_mysql_reports_or_o6msxtqio2`@`%`;

CREATE USER `prod_mysql_reports_te_idv4s2xlr8`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x24412430304124726343197E4B7F48571A0552093F632B6957473936744A6F45337A785A4C344E717236614D68713859306B3137484E7736712F342E706179564C4969464839 REQUIRE NONE WITH MAX_USER_CONNECTIONS 5 PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT SELECT ON `prod\_mysql\_team\_523a51uvwh`.* TO `prod_mysql_reports_te_idv4s2xlr8`@`%`;
UPDATE mysql.user SET user_attributes = '{\"additional_password\": \"$A$00A$kX\\b[\\u0002J+\\u0018h<mlJRS\\u000fDf4q.bA0v6EreW.rdX9j66ZIrONy6z8ws8W6Uk7RlGfGA9\"}' WHERE user = 'prod_mysql_reports_te_idv4s2xlr8';

CREATE USER `prod_mysql_retained_awv1h9dhi2`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041243F7C0B161961163F3759265F5B3A170A3B21161F48337838574F2E3051794F7A5046476A316A35785459506F48434F6547304C4C35756249474A336858542F REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT LOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_retained\_awv1h9dhi2`.* TO `prod_mysql_retained_awv1h9dhi2`@`%`;

CREATE USER `prod_mysql_staged_tol_yfpw02tjbe`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041247762233B474616036B107F617605012D5334430B5070586956527047487056632F5071706D495445457062644A51764B52795432675937556C337961304934 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_staged\_told\_yfpw02tjbe`.* TO `prod_mysql_staged_tol_yfpw02tjbe`@`%`;
UPDATE mysql.user SET user_attributes = '{\"additional_password\": \"$A$00A$PO;r!Tt33\\u0005\\nZb\\b\\u0016JB\\u0002f\\u0016Fw7yiWNngq58OX3ZrCxOHClKz.GlUv6ZRFWI7OuJSmB\"}' WHERE user = 'prod_mysql_staged_tol_yfpw02tjbe';

CREATE USER `prod_mysql_staged_unt_ckd2sc4qap`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041242E4D05552173422E567C05046D28474158584C695061397556596B2E4837423542323337624D4755586B44425969687677536D777A4551774E784C66344631 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_staged\_untold\_ckd2sc4qap`.* TO `prod_mysql_staged_unt_ckd2sc4qap`@`%`;

CREATE USER `prod_mysql_team_523a51uvwh`@`%` IDENTIFIED WITH 'caching_sha2_password' AS 0x244124303041242A10551C71252B5A0F600311720B0755706C09303671775952393450765174707367314F7A44366143366B6A345068397661535077653636486E4C66476F44 REQUIRE NONE PASSWORD EXPIRE NEVER ACCOUNT UNLOCK PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY PASSWORD REQUIRE CURRENT DEFAULT;
GRANT ALL PRIVILEGES ON `prod\_mysql\_team\_523a51uvwh`.* TO `prod_mysql_team_523a51uvwh`@`%`;
UPDATE mysql.user SET user_attributes = '{\"additional_password\": \"$A$00A$\\u001b\'0\\f\\u0004/IHp\\u00102P+b\\u0017*\\\"s\\fo/3iD3W1e6InqwFIY1L9/K2jpaTN5RT26AgNffIHFKH0\"}' WHERE user = 'prod_mysql_team_523a51uvwh';
